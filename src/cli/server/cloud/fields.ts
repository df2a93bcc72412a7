/** Reads fields of JSON that may have any shape. A missing or mistyped field gives an empty value. */
import {
  at,
  type Data,
  type DataList,
  type DataMap,
  isList,
  isMap,
  isScalar,
  type Path,
  scalarText,
} from '../../../hot/syntax';

export function textAt(data: Data | undefined, ...path: Path): string {
  const value = at(data, ...path);
  return isScalar(value) && value !== null ? scalarText(value) : '';
}

export function listAt(data: Data | undefined, ...path: Path): DataList {
  const value = at(data, ...path);
  return isList(value) ? value : [];
}

export function mapAt(data: Data | undefined, ...path: Path): DataMap {
  const value = at(data, ...path);
  return isMap(value) ? value : {};
}

export function linkIn(links: DataList, relation: string): string {
  return textAt(
    links.find((link) => at(link, 'rel') === relation),
    'href',
  );
}
