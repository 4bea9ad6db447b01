import { PNG } from 'pngjs';

/** A result's PNG. `at` gives a pixel as "r,g,b". */
export function pixelsOf({ picture }) {
  const { width, height, data } = PNG.sync.read(Buffer.from(picture, 'base64'));
  return {
    width,
    height,
    data,
    at: (x, y) =>
      data
        .subarray((y * width + x) * 4)
        .slice(0, 3)
        .join(),
  };
}
