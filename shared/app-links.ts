const BROWSER_SCHEMES = /^(https?|wss?|about|blob|data|file|filesystem|javascript|view-source|chrome[\w-]*|devtools):/i;

/** An address that Chrome hands to another program, such as `mailto:` or `zoommtg:`. */
export const isAppLink = (url: string) => /^[a-z][a-z\d+.-]*:/i.test(url) && !BROWSER_SCHEMES.test(url);
