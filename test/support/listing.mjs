export const ordersFrom = (first, count) =>
  Array.from({ length: count }, (_, at) => [`Order ${first + at}`, `Plant ${(first + at) % 7}`, String(first + at)]);

export const tableOf = (rows) =>
  `<table><thead><tr><th>Order<th>Plant<th>Price<tbody>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;

/** A route that gives `pages` pages of `size` orders. `foot` may word the pager and state a total. */
export function paged(
  pages,
  size,
  foot = (page, next) => (page < pages ? `<nav><a href="${next}">Next</a></nav>` : ''),
) {
  return (request, response) => {
    const page = Number(/page=(\d+)/.exec(request.url)?.[1] ?? 1);
    const table = tableOf(ordersFrom((page - 1) * size + 1, size));
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><h1>Orders</h1>${table}${foot(page, `?page=${page + 1}`)}`);
  };
}
