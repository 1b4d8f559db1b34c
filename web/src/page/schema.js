import { html } from "../shared/dom.js";

/**
 * @typedef {object} Keywords
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {unknown} [default]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {string[]} [required]
 * @property {Schema[]} [allOf]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 */
/** @typedef {Keywords & { "x-extensible-enum"?: string[] }} Schema */

/**
 * What a `$ref` points at, under whatever stands beside the `$ref`.
 * @template {{ $ref?: string }} T
 * @param {any} spec
 * @param {T} node
 * @returns {T}
 */
export function resolved(spec, node) {
  if (!node.$ref) return node;
  const [, ...keys] = node.$ref.split("/");
  const target = keys.reduce((parent, key) => parent[key], spec);
  return { ...resolved(spec, target), ...node };
}

/**
 * Paragraphs of text, in which backticks mark code.
 * @param {string | undefined} text
 */
export function prose(text) {
  return (text?.trim().split(/\n\s*\n/) ?? []).map((paragraph) =>
    html("p", {}, ...paragraph.split("`").map((part, i) => (i % 2 ? html("code", {}, part) : part))),
  );
}

/**
 * @param {object} spec
 * @param {Schema} schema
 * @returns {string}
 */
export function typeOf(spec, schema) {
  const { type, items, oneOf, anyOf, allOf, enum: values, "x-extensible-enum": known } = resolved(spec, schema);
  const alternatives = oneOf ?? anyOf;
  if (values) return values.map(String).join(" | ");
  if (known) return [...known, "…"].join(" | ");
  if (alternatives) return [...new Set(alternatives.map((one) => typeOf(spec, one)))].join(" or ");
  if (allOf) return typeOf(spec, allOf[0]);
  const types = [type ?? "any"].flat();
  return types.map((one) => (one === "array" && items ? `list of ${typeOf(spec, items)}` : one)).join(" or ");
}

/**
 * A field, which opens to show the fields inside it.
 * @param {object} spec
 * @param {Schema} schema
 * @param {Node[]} label
 */
export function schemaView(spec, schema, label, isRequired = false) {
  const { description, default: usual } = resolved(spec, schema);
  const facts = [typeOf(spec, schema), isRequired && "required", usual !== undefined && `default ${usual}`];
  const head = [...label, " ", html("small", {}, facts.filter(Boolean).join(", "))];
  const fields = fieldsOf(spec, schema);
  if (fields.length === 0) return html("li", {}, ...head, ...prose(description));

  const details = html("details", {}, html("summary", {}, ...head));
  const layOut = () => {
    const views = fields.map((field) => schemaView(spec, field.schema, [html("code", {}, field.name)], field.required));
    details.append(html("ul", { class: "fields" }, ...views));
  };
  details.addEventListener("toggle", layOut, { once: true });
  return html("li", {}, details, ...prose(description));
}

/**
 * @param {object} spec
 * @param {Schema} schema
 * @returns {{ name: string, schema: Schema, required: boolean }[]}
 */
function fieldsOf(spec, schema) {
  const { properties = {}, required = [], additionalProperties, items, allOf, oneOf, anyOf } = resolved(spec, schema);
  const parts = [items, allOf, oneOf, anyOf].flatMap((part) => part ?? []);
  const own = Object.entries(properties).map(([name, field]) => ({
    name,
    schema: field,
    required: required.includes(name),
  }));
  if (typeof additionalProperties === "object") own.push({ name: "*", schema: additionalProperties, required: false });
  return [...parts.flatMap((part) => fieldsOf(spec, part)), ...own];
}
