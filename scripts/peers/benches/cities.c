/* cubiomes' side of cities.rs. Its Rust crate has no safe way to these functions.
 *
 * It reads a seed, a count and so many chunks. It prints its CPU time in nanoseconds, and then each
 * chunk's height and number of pieces, which are 0 where it expects no city. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "finders.h"

typedef struct {
    int x, z, y, pieces;
} Attempt;

int main(void) {
    long long seed;
    int count;
    if (scanf("%lld %d", &seed, &count) != 2) return 1;
    Attempt *attempts = calloc(count, sizeof(Attempt));
    for (Attempt *it = attempts; it < attempts + count; it++) {
        if (scanf("%d %d", &it->x, &it->z) != 2) return 1;
    }

    static Generator generator;
    static SurfaceNoise noise;
    static Piece pieces[END_CITY_PIECES_MAX];
    clock_t start = clock();
    setupGenerator(&generator, MC_1_21_3, 0);
    applySeed(&generator, DIM_END, seed);
    initSurfaceNoise(&noise, DIM_END, seed);
    for (Attempt *it = attempts; it < attempts + count; it++) {
        if (!isViableStructurePos(End_City, &generator, 16 * it->x, 16 * it->z, 0)) continue;
        it->y = isViableEndCityTerrain(&generator, &noise, 16 * it->x, 16 * it->z);
        if (it->y) it->pieces = getEndCityPieces(pieces, seed, it->x, it->z);
    }
    printf("%.0f\n", (clock() - start) * 1e9 / CLOCKS_PER_SEC);
    for (Attempt *it = attempts; it < attempts + count; it++) printf("%d %d\n", it->y, it->pieces);
    return 0;
}
