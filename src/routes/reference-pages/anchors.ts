/** Opens an anchor that is only a name, which may be that of a property at any depth. */
export const anyDepthMark = '*.';
