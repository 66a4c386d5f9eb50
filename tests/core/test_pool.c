/* The entity pool, mostly against a model that simply remembers every id ever given out. */
#include "unit.h"

#include <warren/pool.h>
#include <warren/rng.h>

#include <string.h>

enum { CAPACITY = 24, STEPS = 3000 };

typedef struct {
    int issued, alive;
    WrId ids[STEPS];
    bool lives[STEPS];
} Model;

static void expect_agreement(const WrPool *pool, const Model *model) {
    for (int i = 0; i < model->issued; i++) {
        const int *item = wr_pool_get(pool, model->ids[i]);
        assert_int_equal(item ? *item : -1, model->lives[i] ? i : -1);
    }
    int alive = 0;
    for (int i = 0; i < pool->count; i++) {
        WrId id = wr_pool_id(pool, i);
        if (id == WR_NO_ID) continue;
        assert_int_equal(id, model->ids[((const int *)pool->items)[i]]);
        alive++;
    }
    assert_int_equal(alive, model->alive);
}

static void add(WrPool *pool, Model *model) {
    bool full = pool->count == CAPACITY;
    int *item = wr_pool_add(pool, &model->ids[model->issued]);
    assert_int_equal(item == NULL, full);
    if (!item) return;
    assert_int_equal(*item, 0);
    *item = model->issued;
    model->lives[model->issued++] = true;
    model->alive++;
}

static void remove_recent(WrPool *pool, Model *model, WrRng *rng) {
    if (model->issued == 0) return;
    int pick = wr_rng_range(rng, wr_max(0, model->issued - 2 * CAPACITY), model->issued - 1);
    assert_int_equal(wr_pool_remove(pool, model->ids[pick]), model->lives[pick]);
    model->alive -= model->lives[pick];
    model->lives[pick] = false;
}

static void churn(WrPool *pool, Model *model, WrRng *rng, int steps) {
    for (int step = 0; step < steps; step++) {
        int choice = wr_rng_range(rng, 0, 299);
        if (choice < 110) {
            add(pool, model);
        } else if (choice < 260) {
            remove_recent(pool, model, rng);
        } else if (choice < 299) {
            wr_pool_sweep(pool);
            assert_int_equal(pool->count, model->alive);
        } else {
            wr_pool_clear(pool);
            memset(model->lives, 0, sizeof model->lives);
            model->alive = 0;
        }
        expect_agreement(pool, model);
    }
}

TEST(it_agrees_with_the_model) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        WrPool pool;
        Model model = {0};
        WrRng rng = wr_rng_stream(seed, 0, 0);
        assert_true(wr_pool_init(&pool, sizeof(int), CAPACITY));
        assert_null(wr_pool_get(&pool, WR_NO_ID));
        churn(&pool, &model, &rng, STEPS - 1);
        wr_pool_free(&pool);
    }
}

TEST(a_pass_sees_each_item_once_while_others_are_removed) {
    WrPool pool;
    assert_true(wr_pool_init(&pool, sizeof(int), 10));
    for (int i = 0; i < 10; i++) *(int *)wr_pool_add(&pool, NULL) = i;
    for (int i = 0; i < pool.count; i++) {
        assert_int_equal(((int *)pool.items)[i], i);
        if (i % 3 == 0) wr_pool_remove(&pool, wr_pool_id(&pool, 9 - i));
    }
    wr_pool_sweep(&pool);
    assert_int_equal(pool.count, 6);
    for (int i = 0; i < pool.count; i++) assert_int_not_equal(((int *)pool.items)[i] % 3, 0);
    wr_pool_free(&pool);
}

static WrStream saved_pool(WrPool *pool) {
    Model model = {0};
    WrRng rng = wr_rng_stream(5, 0, 0);
    assert_true(wr_pool_init(pool, sizeof(int), CAPACITY));
    churn(pool, &model, &rng, 60);
    wr_pool_sweep(pool);
    WrStream writer = wr_stream_writer(0);
    wr_pool_stream(pool, &writer);
    return writer;
}

TEST(a_loaded_pool_gives_out_the_same_ids) {
    WrPool saved, loaded;
    WrStream writer = saved_pool(&saved);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    assert_true(wr_pool_init(&loaded, sizeof(int), CAPACITY + 5));
    wr_pool_stream(&loaded, &reader);
    assert_false(reader.failed);

    while (wr_pool_add(&saved, NULL)) assert_non_null(wr_pool_add(&loaded, NULL));
    assert_int_equal(loaded.count, CAPACITY);
    for (int i = 0; i < CAPACITY; i++)
        assert_int_equal(wr_pool_id(&loaded, i), wr_pool_id(&saved, i));
    wr_stream_free(&writer);
    wr_pool_free(&saved);
    wr_pool_free(&loaded);
}

TEST(damaged_data_leaves_a_sound_pool) {
    WrPool pool;
    WrStream writer = saved_pool(&pool);
    for (size_t bit = 0; bit < writer.size * 8; bit++) {
        writer.data[bit / 8] ^= 1 << bit % 8;
        WrStream reader = wr_stream_reader(writer.data, writer.size);
        wr_pool_stream(&pool, &reader);
        while (wr_pool_add(&pool, NULL)) continue;
        for (int i = 0; i < CAPACITY; i++)
            assert_ptr_equal(wr_pool_get(&pool, wr_pool_id(&pool, i)), (int *)pool.items + i);
        writer.data[bit / 8] ^= 1 << bit % 8;
    }
    wr_stream_free(&writer);
    wr_pool_free(&pool);
}

TEST(an_impossible_size_is_refused) {
    WrPool pool;
    assert_false(wr_pool_init(&pool, SIZE_MAX / 2, 4));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_model),
        cmocka_unit_test(a_pass_sees_each_item_once_while_others_are_removed),
        cmocka_unit_test(a_loaded_pool_gives_out_the_same_ids),
        cmocka_unit_test(damaged_data_leaves_a_sound_pool),
        cmocka_unit_test(an_impossible_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
