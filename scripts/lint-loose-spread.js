// Babel's loose mode, which React Native and some game engines use, compiles `[...set]` to `[].concat(set)` and
// `[first] = set` to `set[0]`. Both are right for arrays alone.
export const looseSpread = {
  meta: { messages: { notArray: "Babel's loose mode spreads and destructures only arrays. Use Array.from." } },
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isArray = (type) => (type.isUnion() ? type.types.every(isArray) : checker.isArrayLikeType(type));
    const check = (node) => {
      if (!isArray(getTypeAtLocation(node))) context.report({ node, messageId: "notArray" });
    };
    return {
      ":not(ObjectExpression) > SpreadElement": ({ argument }) => check(argument),
      "VariableDeclarator[id.type='ArrayPattern'][init]": ({ init }) => check(init),
    };
  },
};
