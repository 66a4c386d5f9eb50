/* warren/storage.h, as another game would use it. */
#include "store/desk.h"

#include <SDL.h>
#include <stdio.h>

typedef struct {
    int health, luck, gold;
    char name[8];
} Hero;

/* Version 2 has added a field between two others. */
static void stream_hero(WrStream *stream, void *data) {
    Hero *hero = data;
    wr_stream_int(stream, &hero->health, 0, 9);
    if (wr_stream_since(stream, 2)) wr_stream_int(stream, &hero->luck, 0, 9);
    wr_stream_int(stream, &hero->gold, 0, 9);
    wr_stream_text(stream, hero->name, sizeof hero->name - 2);
}

static void stream_first_hero(WrStream *stream, void *data) {
    Hero *hero = data;
    wr_stream_int(stream, &hero->health, 0, 9);
    wr_stream_int(stream, &hero->gold, 0, 9);
    wr_stream_text(stream, hero->name, sizeof hero->name - 2);
}

static const WrSaveFile first = {"slots/hero.save", stream_first_hero, sizeof(Hero)};
static const WrSaveFile second = {"slots/hero.save", stream_hero, sizeof(Hero), .version = 2};

DESK_TEST(a_later_version_reads_the_earlier_and_is_safe_from_it) {
    WrStorage *storage = desk->store->storage;
    Hero hero = {.luck = 7};
    assert_int_equal(wr_storage_load(storage, &second, &hero), WR_LOAD_MISSING);
    assert_true(wr_storage_save(storage, &first, &(Hero){1, 2, 3, "Åsa"}));
    assert_int_equal(wr_storage_load(storage, &second, &hero), WR_LOADED);
    assert_memory_equal(&hero, (&(Hero){1, 7, 3, "Åsa"}), sizeof hero);

    assert_true(wr_storage_save(storage, &second, &hero));
    assert_int_equal(wr_storage_load(storage, &first, &hero), WR_LOAD_NEWER);
    assert_false(wr_storage_save(storage, &first, &hero));
    assert_contains(desk_notices(desk), "newer version");
    hero = (Hero){0};
    assert_int_equal(wr_storage_load(storage, &second, &hero), WR_LOADED);
    assert_int_equal(hero.luck, 7);
}

DESK_TEST(what_could_not_be_loaded_is_not_saved) {
    WrStorage *storage = desk->store->storage;
    Hero good = {1, 2, 3, "Wick"}, read = {0};
    assert_true(wr_storage_save(storage, &second, &good));
    Hero bad[] = {{.health = 10}, {.gold = -1}, {.name = "Thistle"}};
    for (int i = 0; i < WR_COUNT(bad); i++) {
        assert_false(wr_storage_save(storage, &second, &bad[i]));
        assert_contains(desk_notices(desk), "outside the bounds");
    }
    WrSaveFile small = second;
    small.name = "small.save";
    small.limit = 24;
    assert_false(wr_storage_save(storage, &small, &good));
    assert_contains(desk_notices(desk), "larger than 24 bytes");

    assert_int_equal(wr_storage_load(storage, &second, &read), WR_LOADED);
    assert_memory_equal(&read, &good, sizeof good);
    assert_false(desk_has(desk, "slots/hero.save.bak") || desk_has(desk, "small.save"));
}

DESK_TEST(a_file_that_makes_no_sense_changes_nothing) {
    WrSaveFile file = {"hero.save", stream_hero, sizeof(Hero)};
    desk_write_wrapped(desk, file, (Contents){.tail = (uint8_t[]){2, 100}, .tail_size = 2});
    Hero hero = {.health = 5};
    assert_int_equal(wr_storage_load(desk->store->storage, &file, &hero), WR_LOAD_DAMAGED);
    assert_int_equal(hero.health, 5);
    assert_contains(desk_notices(desk), "set aside as hero.save.damaged-1");
}

typedef struct {
    WrStorage *storage;
    Hero hero;
} Job;

static void save_slowly(void *data) {
    Job *job = data;
    SDL_Delay(10);
    wr_storage_save(job->storage, &second, &job->hero);
}

/* After SDL_Quit, sdl2-compat no longer waits for a thread. */
DESK_TEST(closing_waits_for_the_jobs_even_after_sdl_has_quit) {
    assert_int_equal(SDL_Init(0), 0);
    desk_reopen(desk, NULL);
    for (Job job = {desk->store->storage}; job.hero.gold <= 5; job.hero.gold++)
        wr_storage_later(job.storage, save_slowly, &job, sizeof job);
    SDL_Quit();
    desk_reopen(desk, NULL);
    Hero hero = {0};
    assert_int_equal(wr_storage_load(desk->store->storage, &second, &hero), WR_LOADED);
    assert_int_equal(hero.gold, 5);
}

int run_storage_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_later_version_reads_the_earlier_and_is_safe_from_it),
        DESK_CASE(what_could_not_be_loaded_is_not_saved),
        DESK_CASE(a_file_that_makes_no_sense_changes_nothing),
        DESK_CASE(closing_waits_for_the_jobs_even_after_sdl_has_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
