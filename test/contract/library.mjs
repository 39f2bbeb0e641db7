// What the library's type declarations promise, one fact to a line.
import ts from "typescript";

const { TypeFlags, SymbolFlags } = ts;

/** `entries` maps a name that a program imports to its declaration file. */
export function libraryPromises(entries) {
  const program = ts.createProgram(Object.values(entries), {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();

  const exported = Object.entries(entries).flatMap(([entry, file]) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map((alias) => {
      const symbol = alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isType = symbol.flags & SymbolFlags.Type;
      const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
      return { entry, name: alias.name, type, isValue: symbol.flags & SymbolFlags.Value };
    }),
  );

  const isOwn = ({ declarations = [] }) =>
    !declarations.some((found) => program.isSourceFileDefaultLibrary(found.getSourceFile()));
  const isStructure = (type) =>
    type.flags & (TypeFlags.Object | TypeFlags.Intersection) &&
    !(type.isClassOrInterface() && !isOwn(type.symbol));
  const membersOf = (type) =>
    (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & TypeFlags.Undefined));

  function tagOf(type) {
    const tag = type.getProperty("type") ?? type.getProperty("ok");
    return tag ? `<${checker.typeToString(checker.getTypeOfSymbol(tag)).replaceAll('"', "")}>` : "";
  }

  function structureFacts(path, type) {
    const indexed = type.getStringIndexType();
    return [
      ...(indexed ? factsOf(`${path}.*`, indexed) : []),
      ...type
        .getCallSignatures()
        .flatMap((signature) => [
          `${path} needs ${signature.minArgumentCount} arguments`,
          ...signature.parameters.flatMap((given, place) =>
            factsOf(`${path}(${place + 1})`, checker.getTypeOfSymbol(given)),
          ),
          ...factsOf(`${path}()`, signature.getReturnType()),
        ]),
      ...type
        .getProperties()
        .filter(isOwn)
        .flatMap((property) =>
          factsOf(
            `${path}.${property.name}${property.flags & SymbolFlags.Optional ? "?" : ""}`,
            checker.getTypeOfSymbol(property),
          ),
        ),
    ];
  }

  /** An exported type is spelled out once, under its own name. */
  function factsOf(path, type) {
    const all = membersOf(type);
    const named = exported.filter(
      (other) => other.name !== path && membersOf(other.type).every((member) => all.includes(member)),
    );
    const members = all.filter((member) => !named.some((other) => membersOf(other.type).includes(member)));
    const kinds = members.map((member) => {
      if (checker.isArrayLikeType(member)) return "array";
      return isStructure(member) ? "object" : checker.typeToString(checker.getBaseTypeOfLiteralType(member));
    });
    return [
      `${path}: ${[...new Set([...named.map(({ name }) => name), ...kinds])].sort().join(" or ")}`,
      ...members.flatMap((member) => {
        if (member.isLiteral()) return `${path} may be ${JSON.stringify(member.value)}`;
        if (checker.isArrayLikeType(member)) return factsOf(`${path}[]`, member.getNumberIndexType());
        return isStructure(member)
          ? structureFacts(`${path}${members.length > 1 ? tagOf(member) : ""}`, member)
          : [];
      }),
    ];
  }

  return exported.flatMap(({ entry, name, type, isValue }) => [
    `"${entry}" exports the ${isValue ? "value" : "type"} ${name}`,
    ...factsOf(name, type),
  ]);
}
