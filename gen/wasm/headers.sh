#!/bin/sh
# Usage: headers.sh SOURCES FOLDER
# Gathers the libraries' headers. Configuring them would take many minutes, so what configuring
# writes is taken from the -dev packages or written here. FOLDER/include is for their users.
set -eu

sources=$1 include=$2/include config=$2/config
mkdir -p "$include/nettle" "$config"

cd /usr/include
cp -R cmark-gfm*.h csv.h hpdf*.h jansson*.h jerror.h jmorecfg.h jpeglib.h lcms2.h \
    libdeflate.h lodepng.h unilbrk.h unistr.h unistring unitypes.h utf8proc.h xxhash.h yaml.h \
    gif_lib.h webp freetype2/* harfbuzz/*.h libxml2/libxml "$include"
cp nettle/base64.h nettle/nettle-types.h nettle/sha2.h "$include/nettle"
grep -v WITH_SIMD "$(gcc -print-multiarch)/jconfig.h" > "$include/jconfig.h"
grep -v 'define LIBHPDF_HAVE_LIB[PZ]' hpdf_config.h > "$include/hpdf_config.h"
printf '#define LIBHPDF_HAVE_NO%s\n' ZLIB PNGLIB >> "$include/hpdf_config.h"
sed -E '/define LIBXML_[A-Z0-9_]+_ENABLED/ { /_(TREE|OUTPUT|PUSH|WRITER|SAX1|HTML)_/!d }' \
    libxml2/libxml/xmlversion.h > "$include/libxml/xmlversion.h"

cd "$config"
mkdir -p cmark-gfm freetype jansson libjpeg-turbo libunistring libxml2
cp /usr/include/cmark-gfm/config.h cmark-gfm
touch jansson/jansson_private_config.h libunistring/unistring-notinline.h
printf '#define %s\n' 'FALLTHROUGH' '_GL_ATTRIBUTE_CONST' '_GL_ATTRIBUTE_PURE' \
    '_GL_ATTRIBUTE_MAYBE_UNUSED' '_GL_UNUSED' 'HAVE_INLINE 1' > libunistring/config.h
{
    printf '#define HAVE_%s 1\n' CTYPE_H ERRNO_H FCNTL_H FLOAT_H INTTYPES_H LIMITS_H MATH_H \
        STDARG_H STDINT_H STDLIB_H STRING_H SYS_STAT_H SYS_TYPES_H TIME_H UNISTD_H VA_COPY
    printf '#define %s\n' 'VA_COPY va_copy'
} > libxml2/config.h
sed 's/@COPYRIGHT_YEAR@//' "$sources/libjpeg-turbo/jversion.h.in" > libjpeg-turbo/jversion.h
printf '#define %s\n' 'BUILD ""' 'INLINE inline' 'THREAD_LOCAL' 'PACKAGE_NAME "libjpeg-turbo"' \
    'VERSION ""' 'SIZEOF_SIZE_T 4' 'HAVE_BUILTIN_CTZL' 'FALLTHROUGH' > libjpeg-turbo/jconfigint.h

# FreeType only reads the glyph numbers of CFF fonts, and fills outlines.
printf 'FT_USE_MODULE(%s)\n' 'FT_Driver_ClassRec, cff_driver_class' \
    'FT_Module_Class, psaux_module_class' 'FT_Module_Class, psnames_module_class' \
    'FT_Module_Class, sfnt_module_class' 'FT_Renderer_Class, ft_smooth_renderer_class' \
    > freetype/modules.h
unused='USE_[A-Z0-9]+|SYSTEM_ZLIB|ADOBE_GLYPH_LIST|MAC_FONTS|SVG|EMBEDDED_BITMAPS|COLOR_LAYERS'
grep -Ev "^#define [FT]T_CONFIG_OPTION_($unused|BYTECODE_INTERPRETER|ENVIRONMENT_PROPERTIES)\b" \
    "$sources/freetype/include/freetype/config/ftoption.h" > "$include/freetype/config/ftoption.h"
