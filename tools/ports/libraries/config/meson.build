# The headers that the libraries' own build systems would have made.
configure_file(
  input: top / 'libpng1.6/scripts/pnglibconf.h.prebuilt', output: 'pnglibconf.h',
  command: ['cp', '@INPUT@', '@OUTPUT@'], install_dir: 'include',
)
configure_file(
  output: 'expat_config.h',
  configuration: {'BYTEORDER': 1234, 'XML_CONTEXT_BYTES': 1024, 'XML_DTD': 1, 'XML_GE': 1,
                  'XML_NS': 1, 'XML_DEV_URANDOM': not windows},
)
configure_file(
  output: 'hpdf_config.h',
  configuration: {'LIBHPDF_HAVE_NOPNGLIB': true},
  install_dir: 'include',
)
subdir('ogg')
