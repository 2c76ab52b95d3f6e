import type { Property } from '../model/property.ts';
import type { Place } from './place.ts';
import type { Value } from './example.ts';
import type { ObjectValue } from './tree.ts';

interface Editor {
  place: Place;
  valuesOf(property: Property): Value[];
  mayAdd(property: Property): boolean;
}
export function repair(object: ObjectValue, editor: Editor): void {
  void [object, editor];
}
export function seed(object: ObjectValue, editor: Editor): void {
  const property = object.objectType.properties.find(editor.mayAdd);
  if (property) object.fields = [{ property, value: editor.valuesOf(property)[0] }];
}
