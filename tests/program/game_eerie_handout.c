/* Apart from game_eerie.c because it is slow: every handout draws six map tiles. */
#include "support/games.h"
#include "support/testing.h"

static void the_handout_is_one_page(void **state) {
    (void)state;
    game_check_handout("eerie", NULL, 200);
}

RUN_TESTS(TEST(the_handout_is_one_page))
