export const NOTE = `<input aria-label=Note onkeydown="tell(event.key)">`;

/** A page whose button runs `code`, and shows how that ended. */
export const asking = (code) => `<button id=go>Go</button><p id=out></p>${NOTE}<iframe id=frame></iframe><script>
  go.onclick = async () => { try { out.append('Ended ' + await (${code})) } catch (error) { out.append('Ended ' + (error.name ?? error.code)) } }
</script>`;

export const PASSKEY = 'navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } })';

export const needsPassword = (_, response) =>
  response.writeHead(401, { 'www-authenticate': 'Basic realm=staff' }).end('Staff only');

export const promptsOf = ({ events }) => events.filter(({ type }) => type === 'browser_prompt');
