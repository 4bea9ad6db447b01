import { defineConfig } from 'vitest/config';
import tests from '../../vitest.config.mjs';

export default defineConfig({ test: { ...tests.test, include: ['test/pictures/take.mjs'] } });
