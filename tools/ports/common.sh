# shellcheck shell=bash
# What tools/web and tools/windows share. They set $root, the top of Warren's sources.
: "${root:?}"

export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs # Debian's emcc looks for its modules
export CCACHE_DEPEND=1                                      # else a miss starts the compiler twice

# cross_setup PORT [ARGUMENT...]: meson setup, with the port's cross files.
cross_setup() {
    meson setup --cross-file "$root/tools/ports/$1.ini" --cross-file "$root/build-$1/here.ini" "${@:2}"
}

# build_libraries PORT: leaves them in build-PORT/libraries. Only the first time takes long.
build_libraries() {
    local folder=$root/build-$1 launcher=''
    "$root/tools/packages" "$1"
    "$root/tools/ports/sources" "$root/build-sources"
    if [ ! -f "$folder/libraries-build/build.ninja" ]; then
        echo "Building the libraries, which takes a minute or two the first time"
        mkdir -p "$folder"
        ! command -v ccache >/dev/null || launcher="'ccache'"
        printf '%s\n' '[constants]' "root = '$root'" "launcher = [$launcher]" '[properties]' \
            "pkg_config_libdir = '$folder/libraries/lib/pkgconfig'" >"$folder/here.ini"
        cross_setup "$1" --prefix "$folder/libraries" -Dsources="$root/build-sources" \
            "$folder/libraries-build" "$root/tools/ports/libraries" >"$folder/libraries.log" ||
            { cat "$folder/libraries.log" && return 1; }
    fi
    ninja -C "$folder/libraries-build"
    meson install -C "$folder/libraries-build" --no-rebuild --only-changed --quiet
}

# configure PORT PROJECT: sets up PROJECT/build-PORT/programs, or brings that up to date.
configure() {
    local programs=$2/build-$1/programs options=(-Doptimization=2 -Ddebug=false -Db_staticpic=false)
    if [ ! -f "$2/meson.build" ]; then
        echo "$2 is not a Meson project: it has no meson.build" >&2
        return 1
    fi
    [ "$2" != "$root" ] || options+=(-Dtests=disabled)
    [ -f "$programs/build.ninja" ] || cross_setup "$1" "${options[@]}" "$programs" "$2"
    ninja -C "$programs" build.ninja
}
