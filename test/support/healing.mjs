// Pages on which healing is tried, and the way to try it.
import { bundled } from './bundled.mjs';

const field = (label, name, more = '') =>
  `<div class=field><label for=${name}>${label}</label> <input id=${name} name=${name} ${more}></div>`;
const address = (title, key) =>
  `<fieldset><legend>${title}</legend>${['Street', 'Address line 1', 'Address line 2', 'City', 'Postcode']
    .map((label, at) => field(label, `${key}_${at}`))
    .join('')}</fieldset>`;
const NAV = '<nav><ul><li><a href=/>Home</a><li><a href=/orders>Orders</a><li><a href=/out>Log out</a></ul></nav>';
const NAMES = ['Fern Ltd', 'Moss Ltd', 'Moss Ltd (old)', 'Ivy GmbH', 'Oak & Ash'];

export const OWN_FORMS = {
  checkout: `${NAV}<h1>Checkout</h1><form>${field('First name', 'first')}${field('Last name', 'last')}
    ${field('Email', 'email', 'type=email')}${field('Phone', 'phone')}${address('Billing address', 'bill')}${address('Shipping address', 'ship')}
    <p><label><input type=checkbox name=news> Send me offers</label></p><p><label><input type=checkbox name=gift> Wrap as a gift</label></p>
    <fieldset><legend>Pay by</legend><label><input type=radio name=pay value=card> Card</label><label><input type=radio name=pay value=bill> Invoice</label></fieldset>
    <p><button type=button>Back</button> <button id=go>Continue</button></p></form>`,
  ledger: `${NAV}<h1>New entry</h1><form><table><tr><td>Customer<td><input name=customer><tr><td>Amount<td><input name=amount>
    <tr><td>Kind<td><select name=kind><option>Sale<option>Refund</select></table><p><label>Notes <textarea></textarea></label></p>
    <p><label>Receipt <input type=file></label></p><input type=submit value="Save entry"> <input type=submit name=draft value="Save draft"></form>`,
  orders: `${NAV}<h1>Orders</h1><form><input type=search placeholder=Search> <button>Search</button></form>
    <table><thead><tr><th>Pick<th>Customer<th>State<th>Quantity<th>Price<th>Actions<tbody>${NAMES.map(
      (
        name,
        at,
      ) => `<tr><td><input type=checkbox><td><a href=/orders/${at}>${name}</a><td>Open<td><input size=3><td><input size=3>
      <td><button>Edit</button> <button><i class="fa fa-copy"></i></button> <button><i class="fa fa-trash"></i></button>`,
    ).join('')}</table><h2>Suggested</h2><div>${['Desk lamp', 'Desk lamp XL', 'Chair']
      .map((name) => `<article><h3>${name}</h3><p>In stock</p><button>Add to cart</button></article>`)
      .join('')}</div>`,
};

let script;

/** Shows a page, and evaluates `code` there, where `healing` is what test/fixtures/healing-trials.mjs offers. */
export async function onPage(t, markup, code, routes) {
  script ??= await bundled('healing-trials');
  await t.visit(`${markup}<script src=/trials.js charset=utf-8></script>`, { ...routes, '/trials.js': script });
  return t.ask(`(() => { try { return ${code}; } catch (error) { return error.stack; } })()`);
}

export const share = (results, outcome) => results.filter((one) => one.outcome === outcome).length / results.length;
