/** As many as Linux follows. More are taken for a circle. */
const mostLinks = 40;

/**
 * Where a path leads in the fetched commit. Nothing, if that is nowhere or out of the repository.
 * Only git's objects are asked, so no link can lead to a file of this machine.
 */
export async function followLinks(
  path: string,
  git: (...args: string[]) => Promise<string>,
): Promise<string | undefined> {
  const reached: string[] = [];
  const ahead = path.split('/');
  let links = 0;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === '' || name === '.') continue;
    if (name === '..') {
      if (reached.pop() === undefined) return undefined;
      continue;
    }
    const step = [...reached, name].join('/');
    const entry = await git('ls-tree', '--full-tree', 'FETCH_HEAD', '--', step);
    if (entry === '') return undefined;
    const linkId = /^120000 blob (\w+)/.exec(entry)?.[1];
    if (linkId === undefined) {
      reached.push(name);
      continue;
    }
    const target = await git('cat-file', 'blob', linkId);
    if (target.startsWith('/') || ++links > mostLinks) return undefined;
    ahead.unshift(...target.split('/'));
  }
  return reached.join('/');
}
