import * as z from 'zod/mini';

// An extension may not compile code at run time. This must be set before any schema is made.
z.config({ jitless: true });
