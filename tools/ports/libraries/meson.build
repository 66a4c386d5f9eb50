# The libraries that Warren needs, built for a port and installed with pkg-config files.
#
# They are compiled directly: their own build systems would spend minutes probing the compiler.
# Files are named by pattern, so that no one revision is needed.
project(
  'warren-libraries', 'c',
  meson_version: '>=1.0.0',
  default_options: ['buildtype=plain', 'optimization=1', 'warning_level=0', 'b_staticpic=false',
                    'b_ndebug=true', 'libdir=lib'],
)
add_project_arguments('-w', '-fno-strict-aliasing', language: 'c')
windows = host_machine.system() == 'windows'
if windows
  # MinGW's headers would parse every x86 intrinsic, which doubles the time.
  add_project_arguments('-D_X86INTRIN_H_INCLUDED', language: 'c')
endif
top = get_option('sources')

# Each row: the folder; patterns of its C files and of its headers; folders of further headers;
# compiler flags; the libraries that it uses; and its licence.
libraries = {
  'zlib': {
    'folder': 'zlib', 'version': '1.2', 'licence': 'LICENSE',
    'sources': 'adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c',
    'headers': 'zlib.h zconf.h',
  },
  'libzstd': {
    'folder': 'libzstd', 'version': '1.5', 'licence': 'LICENSE',
    'sources': 'lib/common/*.c lib/compress/*.c lib/decompress/*.c',
    'headers': 'lib/zstd.h lib/zstd_errors.h',
    'flags': '-DZSTD_DISABLE_ASM -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_NO_INLINE',
  },
  'expat': {
    'folder': 'expat', 'version': '2.5', 'licence': 'COPYING',
    'sources': 'expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c',
    'headers': 'expat/lib/expat.h expat/lib/expat_external.h',
    'public_flags': '-DXML_STATIC',
  },
  'libcjson': {
    'folder': 'cjson', 'version': '1.7', 'licence': 'LICENSE',
    'sources': 'cJSON.c', 'headers': 'cJSON.h',
    'flags': '-DENABLE_LOCALES', 'public_flags': '-DCJSON_HIDE_SYMBOLS',
  },
  'libpng': {
    'folder': 'libpng1.6', 'version': '1.6', 'licence': 'LICENSE',
    'sources': 'png.c png[egmprsw]*.c pngtrans.c', 'headers': 'png.h pngconf.h',
    'uses': ['zlib'],
  },
  'ogg': {
    'folder': 'libogg', 'version': '1.3', 'licence': 'COPYING',
    'sources': 'src/*.c', 'headers': 'include/ogg/*.h', 'under': 'ogg', 'include': 'include',
  },
  'vorbisfile': {
    'folder': 'libvorbis', 'version': '1.3', 'licence': 'COPYING',
    'sources': 'lib/*.c', 'except': ['barkmel.c', 'psytune.c', 'tone.c', 'vorbisenc.c'],
    'headers': 'include/vorbis/*.h', 'under': 'vorbis', 'include': 'include',
    'flags': windows ? '' : '-DHAVE_ALLOCA_H', 'uses': ['ogg'],
  },
  'freetype2': {
    'folder': 'freetype', 'version': '24', 'licence': 'docs/FTL.TXT', 'include': 'include',
    'sources': 'src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c ' +
               'src/base/ftinit.c src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c ' +
               'src/truetype/truetype.c src/cff/cff.c src/sfnt/sfnt.c src/psaux/psaux.c ' +
               'src/psnames/psnames.c src/pshinter/pshinter.c src/gzip/ftgzip.c ' +
               'src/smooth/smooth.c src/raster/raster.c',
    'flags': '-DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB ' +
             '-DFT_CONFIG_MODULES_H=<freetype_modules.h>',
    'uses': ['zlib'],
  },
}
subdir('sdl')
if windows
  # Only warren-gen writes PDF, and it has no page.
  libraries += {'hpdf': {
    'folder': 'libharu', 'version': '2.3', 'licence': 'README',
    'sources': 'src/*.c', 'headers': 'include/*.h', 'include': 'include', 'uses': ['zlib'],
  }}
endif
libraries += {'cmocka': {
  'folder': 'cmocka', 'version': '1.1',
  'sources': 'src/cmocka.c', 'headers': 'include/cmocka.h', 'include': 'include',
  'flags': '-DHAVE_SIGNAL_H -DHAVE_STRINGS_H -DHAVE_INTTYPES_H -DHAVE_VSNPRINTF -DHAVE_SNPRINTF ' +
           '-DHAVE_STRUCT_TIMESPEC -DHAVE_GCC_THREAD_LOCAL_STORAGE -include stdint.h',
  'public_flags': windows ? '' : '-D_UINTPTR_T_DEFINED',
}}

subdir('config')
pkgconfig = import('pkgconfig')
fs = import('fs')
built = {}
foreach name, row : libraries
  folder = top / row['folder']
  found = {}
  foreach kind : ['sources', 'headers']
    paths = []
    if kind in row
      listing = run_command('sh', '-c', 'cd "$0" && ls ' + row[kind], folder, check: true)
      foreach path : listing.stdout().split()
        paths += fs.name(path) in row.get('except', []) ? [] : folder / path
      endforeach
    endif
    found += {kind: paths}
  endforeach

  includes = []
  foreach path : row.get('include', '.').split()
    includes += '-I' + folder / path
  endforeach
  uses = []
  foreach other : row.get('uses', [])
    uses += built[other]
  endforeach
  public_flags = row.get('public_flags', '').split()
  built += {name: declare_dependency(compile_args: includes + public_flags, dependencies: uses)}

  archive = static_library(
    name.startswith('lib') ? name.substring(3) : name, found['sources'],
    c_args: row.get('flags', '').split(),
    include_directories: include_directories('config'),
    dependencies: built[name],
    install: true,
  )
  install_headers(found['headers'], subdir: row.get('under', ''))
  pkgconfig.generate(
    name: name, description: name, version: row['version'], requires: row.get('uses', []),
    libraries: ['-L${libdir}', '-l' + archive.name()] + row.get('link', '').split(),
    extra_cflags: public_flags,
  )
  if 'licence' in row
    install_data(folder / row['licence'], rename: row['folder'] + '.txt', install_dir: 'licences')
  endif
endforeach
