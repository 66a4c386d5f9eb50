/* Aseprite's sheets, and playing sprites. The JSON here has ' for ". */
#include "graphics/scene.h"

#include <stdio.h>

/* Frame n is the pixel (n, 0) of the pattern. */
#define FRAME(n, ms)                                                                               \
    "{'filename':'f" #n "','frame':{'x':" #n ",'y':0,'w':1,'h':1},'duration':" #ms "}"
#define FOUR "'frames':[" FRAME(0, 50) "," FRAME(1, 100) "," FRAME(2, 17) "," FRAME(3, 50) "]"
#define WITH(meta) "{" FOUR ",'meta':{'image':'art.png'," meta "}}"
#define TAG(fields) WITH("'frameTags':[{'name':'go'," fields "}]")
#define ONE(frame, meta) "{'frames':{'only':{" frame "}},'meta':{" meta "}}"
#define AT_CORNER "'frame':{'x':0,'y':0,'w':1,'h':1}"

static const WrSheet *load(Rig *rig, const char *json) {
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    assert_true(wr_image_save(image, rig_path(rig, "art.png"), NULL));
    wr_image_free(image);
    char text[2048];
    snprintf(text, sizeof text, "%s", json);
    for (char *at = text; (at = strchr(at, '\''));) *at = '"';
    return wr_sheet(app, rig_write(rig, "art.json", text));
}

/* The frame that shows in each tick, with a dot before the first in which it is done. */
static void assert_plays(Rig *rig, const char *json, const char *name, bool loop,
                         const char *expected) {
    const WrSheet *sheet = load(rig, json);
    char seen[128] = "";
    WrAnim anim = {0};
    for (size_t at = 0; at < strlen(expected); at++) {
        (loop ? wr_anim_loop : wr_anim_play)(&anim, sheet, name);
        if (wr_anim_done(&anim) && !strchr(seen, '.')) seen[at++] = '.';
        wr_draw_anim(rig->app, &anim, 0, 0, NULL);
        seen[at] = (char)('0' + (scene_at(rig->app, 0, 0) >> 20));
        wr_anim_tick(&anim);
    }
    assert_string_equal(seen, expected);
}

RIG_TEST(each_frame_has_its_own_time_in_each_direction) {
    assert_plays(rig, WITH("'size':0"), "", false, "00011111122333.33");
    assert_plays(rig, TAG("'from':0,'to':1"), "go", true, "000111111000111111000");
    assert_plays(rig, TAG("'from':0,'to':1,'direction':'reverse'"), "go", false, "111111000.00");
    assert_plays(rig, TAG("'from':1,'to':3,'direction':'pingpong'"), "go", true,
                 "1111112233321111112333");
    assert_plays(rig, TAG("'from':0,'to':1,'direction':'pingpong'"), "go", false,
                 "000111111000.00");
    assert_plays(rig, TAG("'from':1,'to':3,'direction':'pingpong_reverse'"), "go", false,
                 "333221111112333.3");
    assert_plays(rig, TAG("'from':3,'to':3,'direction':'pingpong'"), "go", false, "333.3");
}

RIG_TEST(a_tag_repeats_as_often_as_it_says_unless_it_is_looped) {
    assert_plays(rig, TAG("'from':0,'to':1,'repeat':'2'"), "go", false, "000111111000111111.11");
    assert_plays(rig, TAG("'from':0,'to':1,'repeat':'1'"), "go", true, "000111111000");
    assert_plays(rig, TAG("'from':0,'to':1,'repeat':3,'direction':'pingpong'"), "go", false,
                 "000111111000111111.1");
}

RIG_TEST(our_own_sheets_play_too) {
    const char *json =
        "{'image':'art.png','sprites':{'go':{'rect':[2,0,1,1],'frames':3,'ticks':2}}}";
    assert_plays(rig, json, "go", false, "223344.44");
    assert_plays(rig, json, "go", true, "22334422");
}

RIG_TEST(tags_frames_and_slices_have_names) {
    const WrSheet *sheet =
        load(rig, WITH("'frameTags':[{'name':'go','from':1,'to':3,'direction':'pingpong'},"
                       "{'name':'go','from':0,'to':0}],'slices':[{'name':'none','keys':[]}]"));
    const WrSprite *go = wr_sheet_find(sheet, "go");
    assert_true(go->frames == 4 && go->ticks == 3 && go->origin.x == 0 && go->origin.y == 0);
    wr_draw_sprite(rig->app, go, 0, 0, &(WrDrawStyle){.frame = -1});
    wr_draw_sprite(rig->app, wr_sheet_find(sheet, "f3"), 1, 0, NULL);
    assert_int_equal(scene_at(rig->app, 0, 0), pattern_color(2, 0));
    assert_int_equal(scene_at(rig->app, 1, 0), pattern_color(3, 0));

    WrAnim anim = {0};
    assert_true(wr_anim_done(&anim));
    wr_anim_play(&anim, sheet, "wlak");
    rig_expect_failure(rig, "art.json has no sprite or tag \"wlak\"");
}

#define TRIMMED(frame)                                                                             \
    "'frame':{" frame                                                                              \
    "},'trimmed':true,'spriteSourceSize':{'x':2,'y':1,'w':3,'h':4},'sourceSize':{'w':12,'h':10}"

RIG_TEST(a_trimmed_frame_lies_and_mirrors_where_the_whole_would) {
    static const char *const sheets[] = {
        ONE(TRIMMED("'x':5,'y':6,'w':3,'h':4"), ""),
        ONE(TRIMMED("'x':3,'y':4,'w':7,'h':8"), ""), /* with inner padding */
    };
    for (int i = 0; i < WR_COUNT(sheets); i++) {
        const WrSprite *sprite = wr_sheet_find(load(rig, sheets[i]), "only");
        assert_true(sprite->rect.w == 12 && sprite->rect.h == 10);
        wr_draw_sprite(rig->app, sprite, 20, 20, NULL);
        assert_rect(scene_ink(rig->app), 22, 21, 3, 4);
        assert_int_equal(scene_at(rig->app, 22, 21), pattern_color(5, 6));
        scene_wipe(rig->app);
        wr_draw_sprite(rig->app, sprite, 20, 20, &(WrDrawStyle){2, .flip_x = true, .flip_y = true});
        assert_rect(scene_ink(rig->app), 34, 30, 6, 8);
        assert_int_equal(scene_at(rig->app, 39, 37), pattern_color(5, 6));
    }
}

RIG_TEST(a_slice_is_a_sprite_and_its_pivot_is_the_origin) {
    const WrSheet *sheet = load(
        rig, ONE(TRIMMED("'x':5,'y':6,'w':3,'h':4"),
                 "'slices':[{'name':'foot','keys':[{'frame':0,'bounds':{'x':3,'y':3,'w':6,'h':6},"
                 "'pivot':{'x':1,'y':5}}]}]"));
    wr_draw_sprite(rig->app, wr_sheet_find(sheet, ""), 20, 20, NULL);
    assert_rect(scene_ink(rig->app), 18, 13, 3, 4);
    scene_wipe(rig->app);
    wr_draw_sprite(rig->app, wr_sheet_find(sheet, "foot"), 20, 20, NULL);
    assert_rect(scene_ink(rig->app), 19, 15, 2, 2);
    assert_int_equal(scene_at(rig->app, 19, 15), pattern_color(6, 8));
}

RIG_TEST(the_image_is_found_beside_the_sheet) {
    static const char *const sheets[] = {
        ONE(AT_CORNER, "'image':'C:\\\\Users\\\\Ada\\\\art.png'"),
        ONE(AT_CORNER, "'image':'/home/ada/game/art.png'"),
        ONE(AT_CORNER, "'image':'../exports/art.png'"),
        "\xef\xbb\xbf{'frames':[{" AT_CORNER "}]}\r\n",
    };
    for (int i = 0; i < WR_COUNT(sheets); i++)
        assert_int_equal(wr_image_size(wr_sheet_find(load(rig, sheets[i]), "")->image).x, 16);
}

RIG_TEST(a_bad_export_names_the_file_and_the_cause) {
    static const char *const cases[][2] = {
        {"{'frames':[]}", "art.json: \"frames\" must hold"},
        {"{'frames':7}", "art.json: \"frames\" must hold"},
        {"{'frames':[3]}", "art.json: frame 0: \"frame\" must have"},
        {ONE(AT_CORNER, "'image':'gone.png'"), "gone.png: No such file"},
        {ONE("'frame':{'x':9,'y':0,'w':8,'h':1}", ""),
         "frame 0: it reaches outside the image, which is 16 by 16"},
        {ONE("'frame':{'x':0,'y':0,'w':-1,'h':1}", ""), "no size below 0"},
        {ONE(AT_CORNER ",'rotated':true", ""), "frame 0: it is rotated"},
        {ONE(AT_CORNER ",'duration':0", ""), "\"duration\" must be"},
        {ONE(AT_CORNER ",'sourceSize':{'w':1e9,'h':1}", ""), "\"sourceSize\""},
        {TAG("'from':2,'to':4"),
         "tag \"go\": it runs from frame 2 to 4, but the sheet has frames 0 to 3"},
        {TAG("'from':2,'to':1"), "from frame 2 to 1"},
        {TAG("'from':0"), "\"from\" and \"to\""},
        {TAG("'from':0,'to':1,'direction':'sideways'"), "\"direction\" must be"},
        {TAG("'from':0,'to':1,'repeat':'often'"), "\"repeat\" must be"},
        {WITH("'frameTags':[{}]"), "a tag has no \"name\""},
        {WITH("'frameTags':{}"), "\"frameTags\" must be an array"},
        {WITH("'slices':[{'name':'s','keys':[{'frame':0}]}]"), "slice \"s\": \"bounds\""},
        {"size\xe0\xa5 and so on", "Export Sprite Sheet"},
        {"\x89PNG and so on", "it is a picture"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        assert_null(load(rig, cases[i][0]));
        rig_expect_failure(rig, cases[i][1]);
    }
}

int run_sheet_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(each_frame_has_its_own_time_in_each_direction),
        RIG_CASE(a_tag_repeats_as_often_as_it_says_unless_it_is_looped),
        RIG_CASE(our_own_sheets_play_too),
        RIG_CASE(tags_frames_and_slices_have_names),
        RIG_CASE(a_trimmed_frame_lies_and_mirrors_where_the_whole_would),
        RIG_CASE(a_slice_is_a_sprite_and_its_pivot_is_the_origin),
        RIG_CASE(the_image_is_found_beside_the_sheet),
        RIG_CASE(a_bad_export_names_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
