/** @import { Schema } from "./schema.js" */
import { html, titled } from "../shared/dom.js";
import { prose, resolved, schemaView, typeOf } from "./schema.js";
import { API_BASE, publicDocument } from "./service.js";

/** @typedef {{ $ref?: string, description?: string, content?: Record<string, { schema?: Schema }> }} Message */
/** @typedef {{ $ref?: string, name: string, in: string, required?: boolean, description?: string, schema?: Schema }} Parameter */
/**
 * @typedef {object} Operation
 * @property {string[]} [tags]
 * @property {string} [summary]
 * @property {string} [description]
 * @property {Parameter[]} [parameters]
 * @property {Record<string, string[]>[]} [security]
 * @property {Message} [requestBody]
 * @property {Record<string, Message>} [responses]
 */
/** @typedef {Operation & { method: string, path: string }} Route */

const ANY_OTHER_ANSWER = "Any other answer";
const METHODS = ["get", "post", "put", "patch", "delete"];

/** The API as its own OpenAPI document describes it. */
export async function referencePage() {
  const spec = await publicDocument("/openapi.json");
  const routes = [...routesOf(spec, spec.paths), ...routesOf(spec, spec.webhooks ?? {})];
  /** @type {{ name: string, description?: string }[]} */
  const tags = spec.tags ?? [];
  /** @param {Route} route */
  const tagOf = (route) => route.tags?.[0] ?? "other";
  const sections = [...new Set([...tags.map(({ name }) => name), ...routes.map(tagOf)])].map((tag) =>
    html(
      "section",
      {},
      html("h2", {}, titled(tag)),
      ...prose(tags.find(({ name }) => name === tag)?.description),
      ...routes.filter((route) => tagOf(route) === tag).map((route) => routeView(spec, route)),
    ),
  );
  const source = html("a", { href: `${API_BASE}/v1/openapi.json` }, "openapi.json");
  document.title = "API reference · Turnwise";
  return html(
    "div",
    { class: "reference" },
    html("h1", {}, "API reference"),
    ...prose(spec.info.description),
    ...prose(spec.components.securitySchemes.bearer.description),
    html("p", {}, "To generate a client, use ", source, "."),
    ...sections,
  );
}

/**
 * @param {{ security?: Operation["security"] }} spec
 * @param {Record<string, Record<string, Operation> & { parameters?: Parameter[] }>} paths
 * @returns {Route[]}
 */
function routesOf(spec, paths) {
  return Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((method) => METHODS.includes(method))
      .map((method) => ({
        security: spec.security,
        ...item[method],
        method: method.toUpperCase(),
        path,
        parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])],
      })),
  );
}

/**
 * @param {object} spec
 * @param {Route} route
 */
function routeView(spec, route) {
  const method = html("b", { class: `method ${route.method}` }, route.method);
  const summary = html("summary", {}, method, html("code", {}, route.path), html("span", {}, route.summary ?? ""));
  const details = html("details", { class: "card" }, summary);
  details.addEventListener("toggle", () => details.append(...routeDetails(spec, route)), { once: true });
  return details;
}

/**
 * @param {object} spec
 * @param {Route} route
 */
function routeDetails(spec, { description, security, parameters = [], requestBody, responses = {} }) {
  const credentials = (security?.length ? security : [{}]).map((option) => Object.values(option)[0]?.[0] ?? "none");
  const fields = parameters.map((reference) => {
    const { name, required, schema = {}, description: about, in: where } = resolved(spec, reference);
    const facts = [typeOf(spec, schema), `in the ${where}`, required ? "required" : ""].filter(Boolean).join(", ");
    return html("li", {}, html("code", {}, name), " ", html("small", {}, facts), ...prose(about));
  });
  return [
    ...prose(description),
    html("p", {}, html("strong", {}, "Credential: "), credentials.join(", ").replace(/[A-Z]/g, " $&").toLowerCase()),
    ...(fields.length ? [html("h3", {}, "Parameters"), html("ul", { class: "fields" }, ...fields)] : []),
    ...(requestBody ? messageView(spec, "Body", requestBody) : []),
    ...Object.entries(responses).flatMap(([status, answer]) =>
      messageView(spec, status === "default" ? ANY_OTHER_ANSWER : `Answer ${status}`, answer),
    ),
  ];
}

/**
 * @param {object} spec
 * @param {string} heading
 * @param {Message} message
 */
function messageView(spec, heading, message) {
  const { description, content = {} } = resolved(spec, message);
  const bodies = Object.entries(content).map(([type, { schema = {} }]) =>
    schemaView(spec, schema, [html("code", {}, type)]),
  );
  if (heading !== ANY_OTHER_ANSWER) bodies[0]?.querySelector("details")?.setAttribute("open", "");
  return [html("h3", {}, heading), ...prose(description), html("ul", { class: "fields" }, ...bodies)];
}
