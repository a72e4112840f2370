/* Numbers in words, ordinals, articles and plurals have rules only for English. */
#include "roll/source/parser.h"

static void check_forms(Parser *parser, const Expr *expr) {
    const Language *language = parser->unit->language;
    const char *code = language_code(language);
    size_t given = expr->items.count, needed = language_form_count(language);
    const char *example =
        needed > 2 ? "{{plural n kot / koty / kotów}}" : "{{plural n one / many}}";
    if (given > needed)
        parser_fail(parser, "expected a number and then one or two forms of a word, as in "
                            "{{plural n mouse / mice}}");
    else if (given == 1 && !language_is_english(language))
        diag_warning(parser->diag, parser->tag.loc,
                     "Rollpress has no rules for plurals in '%s', so the word is printed as it is; "
                     "give each form, as in %s",
                     code, example);
    else if (given > 1 && given < needed)
        diag_warning(
            parser->diag, parser->tag.loc,
            "a counted word has three forms in '%s', for 1, 2 and 5, so the second of these "
            "stands for the third too; write %s",
            code, example);
}

void parse_check_helpers(Parser *parser, const Expr *expr) {
    if (!expr)
        return;
    const char *helper = expr->kind == EXPR_WORDS || (expr->kind == EXPR_PLURAL && expr->in_words)
                             ? "numbers in words"
                         : expr->kind == EXPR_ORDINAL ? "ordinals"
                         : expr->kind == EXPR_ARTICLE ? "articles"
                                                      : NULL;
    if (helper && !language_is_english(parser->unit->language))
        diag_warning(parser->diag, parser->tag.loc,
                     "Rollpress has no rules for %s in '%s', so this prints %s; put the words in a "
                     "table of your own",
                     helper, language_code(parser->unit->language),
                     expr->kind == EXPR_ARTICLE ? "1" : "digits");
    if (expr->kind == EXPR_PLURAL || expr->kind == EXPR_AGREE)
        check_forms(parser, expr);
    parse_check_helpers(parser, expr->left);
    parse_check_helpers(parser, expr->right);
    for (size_t i = 0; i < expr->items.count; i++)
        parse_check_helpers(parser, expr->items.items[i]);
}
