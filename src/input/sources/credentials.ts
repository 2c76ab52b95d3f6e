/** Text without the user, password, query and fragment of each URL in it, where secrets are put. */
export function withoutCredentials(text: string): string {
  return text.replace(/(?<=:\/\/)\S+/g, (address) =>
    address.replace(/^[^/]*@/, '').replace(/[?#][^'"]*/, ''),
  );
}
