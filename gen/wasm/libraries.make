# Compiles the libraries into one archive. wasm.mk runs this in the folder that they were fetched
# to, since the lists of files below need the sources to be there.

S := sources
files = $(patsubst %,$(S)/$1/%.c,$2)
all_but = $(filter-out $(call files,$1,$2),$(wildcard $(S)/$1/*.c))

FILES := $(call all_but,cmark-gfm/src,main) $(call all_but,cmark-gfm/extensions) \
	$(S)/harfbuzz/src/harfbuzz-subset.cc $(S)/lodepng/lodepng.cpp \
	$(call files,freetype/src,base/ftbase base/ftbitmap base/ftcid base/ftdebug base/ftglyph \
		base/ftinit base/ftmm base/ftstroke base/ftsystem cff/cff psaux/psaux psnames/psnames \
		sfnt/sfnt smooth/smooth) \
	$(call files,giflib,dgif_lib gif_err gifalloc openbsd-reallocarray) \
	$(call all_but,jansson/src) $(call all_but,lcms2/src) \
	$(S)/libcsv/libcsv.c $(call all_but,libdeflate/lib) \
	$(filter-out %_cns.c %_cnt.c %_jp.c %_kr.c,$(call all_but,libharu/src)) \
	$(call files,libjpeg-turbo,jaricom jcomapi jdapimin jdapistd jdarith jdatasrc jdcoefct jdcolor \
		jddctmgr jdhuff jdinput jdmainct jdmarker jdmaster jdmerge jdphuff jdpostct jdsample \
		jerror jidctflt jidctfst jidctint jidctred jmemmgr jmemnobs jquant1 jquant2 jsimd_none \
		jutils jcapimin jcapistd jcarith jccoefct jccolor jcdctmgr jchuff jcinit jcmainct jcmarker \
		jcmaster jcparam jcphuff jcprepct jcsample jdatadst jfdctflt jfdctfst jfdctint) \
	$(call files,libunistring/lib,unilbrk/lbrktables unilbrk/u8-possible-linebreaks \
		unistr/u8-mbtouc-unsafe-aux) \
	$(call all_but,libwebp/src/dec) $(S)/libwebp/src/demux/demux.c \
	$(call files,libwebp/src/dsp,alpha_processing cpu dec dec_clip_tables filters lossless \
		rescaler upsampling yuv) \
	$(call files,libwebp/src/utils,bit_reader_utils color_cache_utils huffman_utils \
		quant_levels_dec_utils random_utils rescaler_utils thread_utils utils) \
	$(call files,libxml2,HTMLparser HTMLtree SAX SAX2 buf chvalid dict encoding entities error \
		globals hash list parser parserInternals threads tree uri valid xmlIO xmlmemory xmlsave \
		xmlstring xmlwriter) \
	$(call all_but,libyaml/src) \
	$(call files,nettle,base64-decode base64-encode sha256 sha256-compress write-be32) \
	$(S)/utf8proc/utf8proc.c $(S)/xxhash/xxhash.c

FLAGS_cmark-gfm := -I$(S)/cmark-gfm/src
FLAGS_freetype := -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<modules.h>' \
	-idirafter $(S)/freetype/include
FLAGS_harfbuzz := -fno-exceptions -fno-rtti -DHB_NO_MT -DHB_NO_GETENV -DHB_NO_OPEN \
	-DHB_NO_SETLOCALE -DHB_NO_ATEXIT -DHB_NO_BUFFER_MESSAGE -DHB_NO_BUFFER_SERIALIZE \
	-DHB_NO_BUFFER_VERIFY
FLAGS_jansson := -DHAVE_STDINT_H -DHAVE_UNISTD_H
FLAGS_lcms2 := -DCMS_NO_PTHREADS -DHAVE_GMTIME_R -I$(S)/lcms2/include
FLAGS_libdeflate := -O2 -I$(S)/libdeflate
FLAGS_libjpeg-turbo := -O2 -DNO_GETENV -DNO_PUTENV
FLAGS_libunistring := -idirafter $(S)/libunistring/lib
FLAGS_libwebp := -O2 -DWEBP_REDUCE_SIZE -DWEBP_REDUCE_CSP -I$(S)/libwebp
FLAGS_libyaml := -DYAML_VERSION_STRING='""' $(patsubst %,-DYAML_VERSION_%=0,MAJOR MINOR PATCH)
FLAGS_lodepng := -O2 -x c
FLAGS_nettle := -O2
FLAGS_xxhash := -O2

library = $(firstword $(subst /, ,$*))

# The slowest file goes first, so that the others are compiled beside it.
libraries.a: $(patsubst $(S)/%,obj/%.o,$(filter %.cc,$(FILES)) $(filter-out %.cc,$(FILES)))
	@emar qcs $@ $^

obj/%.o: $(S)/%
	@mkdir -p $(@D)
	@$(WASM_COMPILE) -w -Os -DNDEBUG -Iconfig/$(library) -Iinclude $(FLAGS_$(library)) -c $< -o $@

.DELETE_ON_ERROR:
