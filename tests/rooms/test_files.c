/* Loading folders of rooms: the forms that Tiled's users save, and what they are told when a room
 * is bad. Each test has a folder of its own. */
#include "rooms.h"
#include "scratch.h"

#include "content/room_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>

enum { PATH_SIZE = 512 };

typedef struct {
    char folder[200];
    LayoutSet set;
    int reports;
    WrError reported, error;
} Desk;

static int make_desk(void **state) {
    Desk *desk = calloc(1, sizeof *desk);
    if (!desk) return -1;
    *state = desk;
    return scratch_make(desk->folder, sizeof desk->folder, "rooms-é") ? 0 : -1;
}

static int clear_desk(void **state) {
    Desk *desk = *state;
    int result = scratch_remove(desk->folder) ? 0 : -1;
    room_files_free(&desk->set);
    free(desk);
    return result;
}

static void write_file(const Desk *desk, const char *name, const char *text) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", desk->folder, name);
    assert_true(wr_file_write(path, text, strlen(text), NULL));
}

static void write_room(const Desk *desk, const char *name, const char *attributes,
                       const char *body) {
    char text[4096];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' tilewidth='16' tileheight='16' %s>"
             "<tileset firstgid='1' source='room-kit.tsx'/>%s</map>",
             attributes, body);
    write_file(desk, name, text);
}

#define ONE_CELL "width='15' height='9'"
#define PROPERTY(attributes) "<properties><property " attributes "/></properties>"
#define OBJECT(attributes) "<objectgroup><object " attributes "/></objectgroup>"

static void note_report(void *user, const char *message) {
    Desk *desk = user;
    desk->reports++;
    wr_fail(&desk->reported, "%s", message);
}

static bool load(Desk *desk, const char *shipped, const char *added) {
    room_files_free(&desk->set);
    desk->reports = 0;
    RoomFolders folders = {.shipped = shipped,
                           .added = &added,
                           .added_count = added != NULL,
                           .report = note_report,
                           .user = desk};
    return room_files_load(&folders, &desk->set, &desk->error);
}

static const Layout *find_room(const Desk *desk, const char *name) {
    for (int i = 0; i < desk->set.count; i++) {
        if (strcmp(desk->set.layouts[i].name, name) == 0) return &desk->set.layouts[i];
    }
    return NULL;
}

static void every_form_gives_the_same_room(void **state) {
    Desk *desk = *state;
    Layout expected = sketch(WG_ROOM_NORMAL, "............. "
                                             ".oo.......s.. "
                                             "............. "
                                             "......B...... "
                                             "............. "
                                             "..w......~~.. "
                                             ".C.......~~^. ");
    expected.min_depth = 2;
    assert_true(load(desk, shipped_folder(), FORMS_FOLDER));
    assert_string_equal(desk->reported.message, "");
    const char *const forms[] = {"one-layer", "unpainted",   "many-layers", "objects",
                                 "infinite",  "own-tileset", "array",       "packed"};
    for (int i = 0; i < WR_COUNT(forms); i++) {
        assert_non_null(find_room(desk, forms[i]));
        assert_same_room(find_room(desk, forms[i]), &expected);
    }
}

static const struct {
    const char *name, *attributes, *body, *cause;
} bad_rooms[] = {
    {"size.tmx", "width='500' height='9'", "", "the map is 500x9 tiles"},
    {"kind.tmx", ONE_CELL, PROPERTY("name='kind' value='bos'"), "the kind \"bos\" is not start,"},
    {"class.tmx", ONE_CELL " class='Shop'", "", "a shop room needs one ware spawn"},
    {"word.tmx", ONE_CELL, PROPERTY("name='min-depth' value='2nd'"), "min-depth must be a whole"},
    {"half.tmx", ONE_CELL, PROPERTY("name='max-depth' type='float' value='2.5'"), "max-depth must"},
    {"alien.tmx", ONE_CELL, OBJECT("class='100%s' x='40' y='20'"),
     "tile (2, 1): the room kit has no class \"100%s\""},
    {"door.tmx", ONE_CELL, OBJECT("class='door' x='40' y='8'"), "tile (2, 0): a door can only be"},
    {"outside.tmx", ONE_CELL, OBJECT("class='enemy' x='-8' y='20'"),
     "tile (-1, 1): this is outside"},
    {"far.tmx", ONE_CELL, OBJECT("class='pit' x='1e300' y='20' width='1e300'"),
     "outside the limits"},
    {"in-wall.tmx", ONE_CELL, OBJECT("class='enemy' x='8' y='20'"),
     "tile (0, 1): the enemy is in a wall"},
    {"split.tmx", ONE_CELL, OBJECT("class='pit' x='48' y='16' width='16' height='112'"),
     "tile (0, 4): this door cannot be reached"},
    {"foreign.tmx", ONE_CELL,
     "<tileset firstgid='50' name='art' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
     "<image source='art.png' width='16' height='16'/></tileset>"
     "<layer width='2' height='1'><data encoding='csv'>0,50</data></layer>",
     "tile (1, 0): this tile has no class"},
    {"stale.tmx", ONE_CELL, "<layer width='1' height='1'><data encoding='csv'>40</data></layer>",
     "the tile id 40 at (0, 0) is out of range"},
    {"vast.tmx", ONE_CELL, "<layer width='4096' height='4096'/>", "more than the limit"},
    {"tileset.tmx", ONE_CELL, "<tileset firstgid='50' source='lost.tsx'/>", "lost.tsx"},
    {"broken.tmx", ONE_CELL, "<layer", "not well-formed"},
};

static void note_bad_room(void *user, const char *message) {
    for (int i = 0; i < WR_COUNT(bad_rooms); i++) {
        if (!strstr(message, bad_rooms[i].name)) continue;
        assert_contains(message, bad_rooms[i].cause);
        *(int *)user |= 1 << i;
    }
}

static void bad_added_rooms_are_reported_and_left_out(void **state) {
    Desk *desk = *state;
    assert_true(load(desk, shipped_folder(), NULL));
    int shipped_count = desk->set.count, reported = 0;
    room_files_free(&desk->set);

    write_room(desk, "good.tmx", ONE_CELL, "");
    for (int i = 0; i < WR_COUNT(bad_rooms); i++)
        write_room(desk, bad_rooms[i].name, bad_rooms[i].attributes, bad_rooms[i].body);
    const char *added = desk->folder;
    RoomFolders folders = {shipped_folder(), &added, 1, note_bad_room, &reported};
    assert_true(room_files_load(&folders, &desk->set, &desk->error));
    assert_int_equal(reported, (1 << WR_COUNT(bad_rooms)) - 1);
    assert_int_equal(desk->set.count, shipped_count + 1);
    assert_non_null(find_room(desk, "good"));
}

static void more_spawns_than_a_layout_holds_are_refused(void **state) {
    Desk *desk = *state;
    write_room(desk, "crowd.tmx", ONE_CELL,
               "<layer width='11' height='3'><data encoding='csv'>8,8,8,8,8,8,8,8,8,8,8,"
               "8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8</data></layer>");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_contains(desk->reported.message, "crowd.tmx: tile (10, 2): a room holds 32 spawns");
}

static void a_taken_name_gets_a_number(void **state) {
    Desk *desk = *state;
    write_room(desk, "puddle.TMX", "width='30' height='9'", "");
    write_room(desk, "puddle.tmx", "width='30' height='9'", "");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_int_equal(find_room(desk, "puddle")->width, CELL_WIDTH);
    assert_int_equal(find_room(desk, "puddle (2)")->width, 2 * CELL_WIDTH);
    assert_false(find_room(desk, "puddle")->added);
    assert_true(find_room(desk, "puddle (2)")->added);
}

/* So many that counting up from 2 for each, or searching the rooms for each, would never end. */
TEST(any_number_of_rooms_may_want_one_name) {
    RoomNames names = {0};
    char name[LAYOUT_NAME], expected[LAYOUT_NAME];
    assert_true(room_names_take(&names, "cave (3).tmx", name));
    assert_true(room_names_take(&names, "cave.tmx", name));
    assert_string_equal(name, "cave");
    for (int number = 2; number < 200000; number += number == 2 ? 2 : 1) {
        assert_true(room_names_take(&names, "cave.tmx", name));
        snprintf(expected, sizeof expected, "cave (%d)", number);
        assert_string_equal(name, expected);
    }
    assert_true(room_names_take(&names, "cave (2).tmx", name));
    assert_string_equal(name, "cave (2) (2)");
    room_names_free(&names);
}

static void a_long_name_is_cut_between_characters(void **state) {
    Desk *desk = *state;
    write_room(desk, "xЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ.tmx", ONE_CELL, "");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_non_null(find_room(desk, "xЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"));
}

static void other_files_are_passed_over(void **state) {
    Desk *desk = *state;
    const char *const names[] = {"notes.txt", "README", "._room.tmx", "room.tmx~",
                                 "a.tiled-session"};
    for (int i = 0; i < WR_COUNT(names); i++) write_file(desk, names[i], "not a map");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_int_equal(desk->reports, 1);
    assert_contains(desk->reported.message, "has no room files");
}

static void json_tilesets_and_templates_are_passed_over(void **state) {
    Desk *desk = *state;
    write_file(desk, "tiles.json", "{\"type\": \"tileset\", \"name\": \"mine\"}");
    write_file(desk, "rat.JSON", "{\"type\": \"template\", \"object\": {}}");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_int_equal(desk->reports, 1);
    assert_contains(desk->reported.message, "has no room files");

    write_room(desk, "good.tmx", ONE_CELL, "");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_int_equal(desk->reports, 0);

    write_file(desk, "damaged.json", "{\"type\": \"ma");
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_int_equal(desk->reports, 1);
    assert_contains(desk->reported.message, "damaged.json");
}

static void a_kit_beside_the_room_comes_first(void **state) {
    Desk *desk = *state;
    write_file(desk, "room-kit.tsx",
               "<tileset name='mine' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
               "<image source='a.png' width='16' height='16'/><tile id='0' type='pit'/></tileset>");
    write_room(desk, "mine.tmx", ONE_CELL, OBJECT("gid='1' x='16' y='32' width='16' height='16'"));
    assert_true(load(desk, shipped_folder(), desk->folder));
    assert_int_equal(find_room(desk, "mine")->tiles[CELL_WIDTH + 1], TILE_PIT);
}

static void missing_folders_and_bad_shipped_rooms_are_errors(void **state) {
    Desk *desk = *state;
    assert_false(load(desk, shipped_folder(), "no-such-folder"));
    assert_contains(desk->error.message, "no-such-folder: No such file");
    assert_int_equal(desk->set.count, 0);

    assert_false(load(desk, desk->folder, NULL));
    assert_contains(desk->error.message, "has no room files");

    write_file(desk, "damaged.tmx", "");
    assert_false(load(desk, desk->folder, NULL));
    assert_contains(desk->error.message, "damaged.tmx");
    assert_int_equal(desk->reports, 0);
}

#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, make_desk, clear_desk)

int run_file_tests(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(every_form_gives_the_same_room),
        AT_DESK(bad_added_rooms_are_reported_and_left_out),
        AT_DESK(more_spawns_than_a_layout_holds_are_refused),
        AT_DESK(a_taken_name_gets_a_number),
        cmocka_unit_test(any_number_of_rooms_may_want_one_name),
        AT_DESK(a_long_name_is_cut_between_characters),
        AT_DESK(other_files_are_passed_over),
        AT_DESK(json_tilesets_and_templates_are_passed_over),
        AT_DESK(a_kit_beside_the_room_comes_first),
        AT_DESK(missing_folders_and_bad_shipped_rooms_are_errors),
    };
    return cmocka_run_group_tests_name("room files", tests, NULL, NULL);
}
