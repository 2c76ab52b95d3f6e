export type Path = (string | number)[];
