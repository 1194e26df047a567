// The API reference: a page of Markdown for each entry of the package, generated from the type declarations that ship.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Node, Project, ts } from 'ts-morph';
import { ROOT } from '../../scripts/shell.mjs';

/** @typedef {import('ts-morph').Symbol} TypeSymbol */

const TYPE_FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** How far the members of an exported object are listed, as in `secp256k1.Signature.fromBytes`. */
const MEMBER_DEPTH = 2;

/** The name and the declaration file of each entry. `fourfold` itself is the same as `fourfold/ted127`. */
function entries() {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return Object.entries(exports).flatMap(([path, target]) =>
    path !== '.' && typeof target.import === 'string'
      ? [{ name: path.slice(2), file: join(ROOT, target.import.replace(/\.js$/, '.d.ts')) }]
      : [],
  );
}

/** @param {string} code */
const fence = (code) => `\`\`\`ts\n${code.trim()}\n\`\`\``;

/** @param {ts.SymbolDisplayPart[]} [parts] */
const textOf = (parts) => ts.displayPartsToString(parts).replace(/\{@link ([^\s}]+)\s*\}/g, '`$1`');

/** A symbol's doc comment, as paragraphs of Markdown. @param {TypeSymbol} symbol */
function paragraphsOf({ compilerSymbol }) {
  const tags = compilerSymbol.getJsDocTags().map(({ name, text }) => {
    if (name === 'example') return fence(textOf(text));
    if (name === 'param') return textOf(text).replace(/^\S+/, '`$&`:');
    return `${name[0].toUpperCase()}${name.slice(1)}: ${textOf(text)}`;
  });
  return [textOf(compilerSymbol.getDocumentationComment(undefined)), ...tags].filter(Boolean);
}

/** Whether a declaration is the package's, and not the standard library's. @param {Node | undefined} node */
const isOurs = (node) => node !== undefined && !node.getSourceFile().isInNodeModules();

/** The members of an object type, without those that are keyed by a symbol. @param {import('ts-morph').Type} type */
const membersOf = (type) =>
  type.isObject() || type.isIntersection()
    ? type
        .getProperties()
        .filter((member) => isOurs(member.getDeclarations()[0]) && !/^(__|#)/.test(member.getName()))
    : [];

/**
 * How a value or a member is used: a line for each overload of a function, or else its type.
 * @param {string} name
 * @param {import('ts-morph').Type} type
 * @param {Node} place Where the names of types are looked up.
 */
function signaturesOf(name, type, place) {
  const checker = place.getProject().getTypeChecker().compilerObject;
  const calls = type
    .getCallSignatures()
    .map((call) => name + checker.signatureToString(call.compilerSignature, undefined, TYPE_FORMAT));
  const lines =
    calls.length > 0
      ? calls
      : [`${name}: ${checker.typeToString(type.compilerType, undefined, TYPE_FORMAT)}`];
  // The checker spells out two things that the source leaves implicit.
  return lines.map((line) =>
    line.replace(/<ArrayBuffer(Like)?>/g, '').replace(/(\?: [^:]*?) \| undefined/g, '$1'),
  );
}

/**
 * The section on an exported value, followed by one for each of its members.
 * @param {string} name
 * @param {TypeSymbol} symbol
 * @param {Node} place
 * @param {Set<string>} exported The entry's exports. A member whose type is one of them has its own section already.
 * @returns {string[]}
 */
function describeValue(name, symbol, place, exported, depth = 0) {
  const type = symbol.getTypeAtLocation(place);
  const hasSection = exported.has((type.getAliasSymbol() ?? type.getSymbol())?.getName() ?? '');
  const isClass = type.getText().startsWith('typeof ');
  const hasMethods = membersOf(type).some(
    (member) => member.getTypeAtLocation(place).getCallSignatures().length > 0,
  );
  const isListed = depth === 0 || (depth < MEMBER_DEPTH && hasMethods && (isClass || !hasSection));
  const members = isListed ? membersOf(type) : [];
  const isNamespace = members.length > 0 && type.getCallSignatures().length === 0;
  return [
    `${depth === 0 ? '##' : '###'} \`${name}\``,
    ...(isNamespace ? [] : [fence(signaturesOf(name, type, place).join('\n'))]),
    ...paragraphsOf(symbol),
    ...members.flatMap((member) =>
      describeValue(`${name}.${member.getName()}`, member, place, exported, depth + 1),
    ),
  ];
}

/**
 * The section on an exported type: a list of its members, or else its definition.
 * @param {string} name
 * @param {TypeSymbol} symbol
 * @param {Node} declaration
 */
function describeType(name, symbol, declaration) {
  const items = membersOf(declaration.getType()).map((member) => {
    const label = member.getName() + (member.isOptional() ? '?' : '');
    const usage = signaturesOf(label, member.getTypeAtLocation(declaration), declaration);
    const text = [usage.map((line) => `\`\` ${line} \`\``).join(', '), ...paragraphsOf(member)].join('\n\n');
    return `- ${text.replaceAll('\n', '\n  ')}`;
  });
  const definition = fence(declaration.getText().replace(/^(export |declare )+/, ''));
  return [`## Type \`${name}\``, ...paragraphsOf(symbol), ...(items.length > 0 ? items : [definition])];
}

/** The Markdown of each entry's reference, by the entry's name. */
export function referencePages() {
  const project = new Project({
    compilerOptions: { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2022.d.ts'], types: [] },
  });
  const sources = entries().map(({ name, file }) => ({ name, source: project.addSourceFileAtPath(file) }));
  return sources.map(({ name, source }) => {
    const symbols = source.getExportSymbols();
    const exported = new Set(symbols.map((symbol) => symbol.getName()));
    const sections = symbols.map((alias) => {
      const symbol = alias.getAliasedSymbol() ?? alias;
      const [declaration] = symbol.getDeclarations();
      const isType =
        Node.isInterfaceDeclaration(declaration) ||
        Node.isTypeAliasDeclaration(declaration) ||
        Node.isClassDeclaration(declaration);
      const blocks = isType
        ? describeType(alias.getName(), symbol, declaration)
        : describeValue(alias.getName(), symbol, source, exported);
      return { isType, name: alias.getName(), blocks };
    });
    sections.sort((a, b) => Number(a.isType) - Number(b.isType) || a.name.localeCompare(b.name, 'en'));
    const introduction = `Everything that \`fourfold/${name}\` exports, generated from its type declarations. The values come first, and then the types.`;
    const markdown = [`# fourfold/${name}`, introduction, ...sections.flatMap(({ blocks }) => blocks)].join(
      '\n\n',
    );
    return { name, markdown };
  });
}
