# shellcheck shell=bash
# What tools/web and tools/windows share. They set $root, the top of Warren's sources.
: "${root:?}"

export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs # Debian's emcc looks for its modules
export CCACHE_DEPEND=1                                      # else a miss starts the compiler twice

# cross_setup PORT [ARGUMENT...]: meson setup, with the port's cross files.
cross_setup() {
    meson setup --cross-file "$root/tools/ports/$1.ini" --cross-file "$root/build-$1/here.ini" "${@:2}"
}

# emcc spends a quarter of a second in Python for each file. This script starts its clang directly.
write_quick_emcc() {
    local clang
    : >"$1.c"
    clang=$(emcc -v -c "$1.c" -o "$1" 2>&1 | sed -nE 's/^ *"?([^"]*clang[^" ]*)"? -target .*/\1/p')
    cat >"$1" <<END
#!/bin/sh
case " \$* " in *" -c "*) exec $2 "${clang:?emcc does not name its clang}" $(emcc --cflags) "\$@" ;; esac
exec emcc "\$@"
END
    rm "$1.c"
    chmod +x "$1"
}

# write_settings PORT: the part of its cross file that depends on this machine.
write_settings() {
    local folder=$root/build-$1 ccache
    ccache=$(command -v ccache || true)
    mkdir -p "$folder"
    [ "$1" != web ] || write_quick_emcc "$folder/emcc" "$ccache"
    printf '%s\n' '[constants]' "root = '$root'" "launcher = [${ccache:+"'$ccache'"}]" '[properties]' \
        "pkg_config_libdir = '$folder/libraries/lib/pkgconfig'" >"$folder/here.ini"
}

# build_libraries PORT: leaves them in build-PORT/libraries. Only the first time takes long.
build_libraries() {
    local folder=$root/build-$1
    "$root/tools/packages" "$1"
    "$root/tools/ports/sources" "$root/build-sources"
    if [ ! -f "$folder/libraries-build/build.ninja" ]; then
        echo "Building the libraries, which takes a minute or two the first time"
        write_settings "$1"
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
