// What the OpenAPI document promises, one fact to a line.

/** An enum's values and a union's tagged members get a line each, so that one more of them breaks nothing. */
function factsOf(path, schema, direction) {
  const members = schema.oneOf ?? schema.anyOf;
  if (members?.every(tagOf))
    return members.flatMap((member) => factsOf(`${path}<${tagOf(member)}>`, member, direction));
  const { properties = {}, required = [], additionalProperties, items } = schema;
  const mark = (key) => (direction === "gives" && !required.includes(key) ? "?" : "");
  return [
    `${path}: ${kindOf(schema)}`,
    ...(direction === "takes" && schema.properties
      ? [`${path} needs ${required.toSorted().join(", ") || "nothing"}`]
      : []),
    ...(schema.enum ?? []).map((value) => `${path} may be ${JSON.stringify(value)}`),
    ...(members ?? []).flatMap((member) => factsOf(path, member, direction).slice(1)),
    ...(items ? factsOf(`${path}[]`, items, direction) : []),
    ...(additionalProperties?.type ? factsOf(`${path}.*`, additionalProperties, direction) : []),
    ...Object.entries(properties).flatMap(([key, part]) =>
      factsOf(`${path}.${key}${mark(key)}`, part, direction),
    ),
  ];
}

function tagOf({ properties }) {
  const tag = properties?.type ?? properties?.kind;
  return tag?.const ?? (tag?.enum?.length === 1 && tag.enum[0]);
}

function kindOf({ $ref, type = "anything", oneOf, anyOf = oneOf }) {
  return $ref?.split("/").at(-1) ?? (anyOf?.map(kindOf) ?? [type].flat()).toSorted().join(" or ");
}

function contentOf(path, content = {}, direction) {
  return Object.entries(content).flatMap(([media, { schema }]) =>
    media === "application/json" ? factsOf(path, schema, direction) : [`${path}: ${media}`],
  );
}

function routeFacts(route, { parameters = [], requestBody, responses }) {
  const fields = parameters.map(({ name, schema }) => [name, schema]);
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return [
    ...factsOf(
      `${route} parameters`,
      { type: "object", properties: Object.fromEntries(fields), required },
      "takes",
    ),
    ...contentOf(`${route} body`, requestBody?.content, "takes"),
    ...Object.entries(responses).flatMap(([status, { content }]) =>
      content ? contentOf(`${route} ${status}`, content, "gives") : [`${route} ${status}`],
    ),
  ];
}

export function apiPromises({ paths, components }) {
  return [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).flatMap(([method, route]) =>
        routeFacts(`${path} ${method.toUpperCase()}`, route),
      ),
    ),
    ...Object.entries(components.schemas).flatMap(([name, schema]) =>
      factsOf(name, schema, name === "Command" ? "takes" : "gives"),
    ),
  ];
}
