import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/clients/*.client.mjs'], testTimeout: 120_000 },
});
