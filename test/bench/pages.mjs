// The pages of the benchmark. Each tells the server what really happened in it.

export const FIELDS = Array.from({ length: 10 }, (_, at) => `Field ${at}`);

export const COUNTER = `<p id=shown>Nothing yet</p>
  <button onclick="shown.textContent = 'Clicks: ' + ++clicks; tell(clicks)">Count</button>
  <script>let clicks = 0</script>`;

export const DESK = `<h1>Desk</h1>${COUNTER}
  <button onclick="const yes = confirm('Go on?'); shown.textContent = 'Answers: ' + ++answers; tell(yes)">Ask</button>
  <form>${FIELDS.map((name) => `<p><label>${name} <input value="Earlier text"></label>`).join('')}</form>
  <script>let answers = 0</script>`;

/** Serves markup as a page that holds no connection open, and tells the query that it was loaded with. */
export const landing = (markup) => (_, response) =>
  response.setHeader('content-type', 'text/html; charset=utf-8').end(`<!doctype html>${markup}<p>The last line</p>
    <script>const tell = (what) => navigator.sendBeacon('/_tell', JSON.stringify(what)); tell(location.search)</script>`);

const WORDS = `the river valley of a northern island was first mapped in spring by settlers who traded wool and timber
  with coastal towns while its parliament debated new roads harbours schools railways during long winters`.split(/\s+/);

/** An encyclopaedia's article of about so many elements: linked prose, tables and lists of sources. It is seeded. */
export function article(elements) {
  let seed = 1;
  const word = () => {
    seed = (seed * 48271) % 2147483647;
    return WORDS[seed % WORDS.length];
  };
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join(' ');
  const words = (count) => many(count, word);
  const link = () => `<a href="/wiki/${word()}">${words(2)}</a>`;
  const sentence = (at) =>
    `${words(7)} ${link()} ${words(4)} <i>${word()}</i>.<sup><a href="#n${at}">[${at}]</a></sup>`;
  // A section has 100 elements.
  const section = (number) => `<section><h2><span>Part ${number}: ${words(3)}</span></h2>
    ${many(3, () => `<p>${many(3, sentence)}</p>`)}
    <table><tbody>${many(4, (at) => `<tr><th>${word()}</th><td>${at + number}</td><td>${link()}</td></tr>`)}</tbody></table>
    <ol>${many(7, () => `<li><span><cite>${words(6)}. ${link()} <i>${words(2)}</i></cite></span></li>`)}</ol></section>`;
  return `<style>main { max-width: 60em; font: 15px/1.6 sans-serif }</style>
    <main><h1>The northern island</h1>${many(Math.round(elements / 100), section)}<p>The end of the article</p></main>`;
}
