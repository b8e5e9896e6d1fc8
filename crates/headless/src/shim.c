// A flat interface to libmgba, so that Rust need not mirror its structs.

// First, because the layout of those structs depends on it.
#include <mgba/flags.h>

// 0.11 has another interface to sound and colour, and no header gives its version as a number.
#if !__has_include(<mgba/core/blip_buf.h>)
#error "libmgba 0.10.x is needed, and this is 0.11 or later"
#endif

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>
#include <mgba/internal/arm/arm.h>
#include <mgba/internal/gba/gba.h>
#include <mgba/internal/gba/io.h>

#include <pthread.h>

#define KEYPAD_INTERRUPT (1 << 12)
#define MOST_SAMPLES 1024

// What happened in one run. Mirrored in emulator.rs.
struct Activity {
	uint32_t cycles;
	uint32_t idleCycles;
	uint32_t sramWrites;
	bool halted;
	bool listened;
};

// Video memory at one moment. Mirrored in emulator.rs.
struct VideoMemory {
	uint8_t palette[SIZE_PALETTE_RAM];
	uint8_t vram[SIZE_VRAM];
	uint8_t oam[SIZE_OAM];
};

typedef void (*LogSink)(void* context, bool fromRom, bool fatal, const char* text);

struct Shim {
	struct mCore* core;
	struct GBA* gba;
	struct Activity activity;
	bool wasHalted;
	bool sramAbsent;
	bool timeIsUp;
	struct mTimingEvent alarm;
	struct mTimingEvent sampler;
	int32_t sampleCycles;
	size_t sampleCount;
	uint32_t samples[MOST_SAMPLES];
	bool watchesVideo;
	struct VideoMemory atFirstLine;
	LogSink sink;
	void* sinkContext;
	void (*processEvents)(struct ARMCore*);
	void (*store8)(struct ARMCore*, uint32_t, int8_t, int*);
	color_t pixels[GBA_VIDEO_HORIZONTAL_PIXELS * GBA_VIDEO_VERTICAL_PIXELS];
};

// libmgba's hooks carry no context, and each thread runs one console at a time.
static _Thread_local struct Shim* running;

static void onLog(struct mLogger* logger, int category, enum mLogLevel level, const char* format, va_list args) {
	UNUSED(logger);
	bool fromRom = category == _mLOG_CAT_GBA_DEBUG;
	bool complaint = level & (mLOG_FATAL | mLOG_ERROR | mLOG_WARN | mLOG_GAME_ERROR);
	if (running && (fromRom || complaint)) {
		char text[512];
		vsnprintf(text, sizeof(text), format, args);
		running->sink(running->sinkContext, fromRom, level == mLOG_FATAL, text);
	}
}

static void installLogger(void) {
	static struct mLogger logger = { .log = onLog };
	mLogSetDefaultLogger(&logger);
}

// A halted CPU skips from event to event inside this call, so the time it takes is idle time.
static void onEvents(struct ARMCore* cpu) {
	struct Shim* shim = running;
	bool halted = cpu->halted;
	uint32_t before = mTimingCurrentTime(&shim->gba->timing);
	shim->processEvents(cpu);
	if (halted) {
		shim->activity.idleCycles += (uint32_t) mTimingCurrentTime(&shim->gba->timing) - before;
		// The tail of the last frame's halt does not count as a halt in this one.
		shim->activity.halted |= !shim->wasHalted;
	}
	shim->wasHalted = cpu->halted;
}

static void onStore8(struct ARMCore* cpu, uint32_t address, int8_t value, int* cycles) {
	struct Shim* shim = running;
	bool sram = address >> BASE_OFFSET == REGION_CART_SRAM;
	shim->activity.sramWrites += sram;
	shim->store8(cpu, address, sram && shim->sramAbsent ? -1 : value, cycles);
}

static void onKeysRead(void* context) {
	((struct Shim*) context)->activity.listened = true;
}

static void onFirstLine(void* context) {
	struct Shim* shim = context;
	if (shim->watchesVideo) {
		memcpy(shim->atFirstLine.palette, shim->gba->video.palette, SIZE_PALETTE_RAM);
		memcpy(shim->atFirstLine.vram, shim->gba->video.vram, SIZE_VRAM);
		memcpy(shim->atFirstLine.oam, shim->gba->video.oam.raw, SIZE_OAM);
	}
}

// From now on, keeps a copy of video memory as it is when the blank ends.
void shim_watch_video(struct Shim* shim) {
	shim->watchesVideo = true;
}

const struct VideoMemory* shim_video_at_first_line(const struct Shim* shim) {
	return &shim->atFirstLine;
}

static void onAlarm(struct mTiming* timing, void* context, uint32_t late) {
	UNUSED(timing);
	UNUSED(late);
	struct Shim* shim = context;
	shim->timeIsUp = true;
	shim->gba->earlyExit = true;
}

static void onSample(struct mTiming* timing, void* context, uint32_t late) {
	struct Shim* shim = context;
	struct ARMCore* cpu = shim->gba->cpu;
	if (!cpu->halted && shim->sampleCount < MOST_SAMPLES) {
		// The register is one instruction ahead of the one that runs next.
		shim->samples[shim->sampleCount++] = cpu->gprs[ARM_PC] - (cpu->executionMode == MODE_THUMB ? 2 : 4);
	}
	mTimingSchedule(timing, &shim->sampler, shim->sampleCycles - late);
}

// From now on, notes where a busy CPU is, once in so many cycles.
void shim_start_sampling(struct Shim* shim, int32_t cycles) {
	mTimingDeschedule(&shim->gba->timing, &shim->sampler);
	shim->sampler = (struct mTimingEvent) { .context = shim, .callback = onSample, .name = "Sampler" };
	shim->sampleCycles = cycles;
	mTimingSchedule(&shim->gba->timing, &shim->sampler, cycles);
}

// The addresses noted in the last run.
const uint32_t* shim_samples(const struct Shim* shim, size_t* count) {
	*count = shim->sampleCount;
	return shim->samples;
}

void shim_close(struct Shim* shim) {
	mCoreConfigDeinit(&shim->core->config);
	shim->core->deinit(shim->core);
	free(shim);
}

static void installHooks(struct Shim* shim) {
	struct ARMCore* cpu = shim->core->cpu;
	shim->processEvents = cpu->irqh.processEvents;
	cpu->irqh.processEvents = onEvents;
	shim->store8 = cpu->memory.store8;
	cpu->memory.store8 = onStore8;
	struct mCoreCallbacks callbacks = { .context = shim, .keysRead = onKeysRead, .videoFrameStarted = onFirstLine };
	shim->core->addCoreCallbacks(shim->core, &callbacks);
	shim->alarm = (struct mTimingEvent) { .context = shim, .callback = onAlarm, .name = "Alarm" };
}

// Returns NULL if the bytes are not a GBA ROM.
struct Shim* shim_open(const uint8_t* rom, size_t size, bool sramAbsent, uint32_t sampleRate) {
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, installLogger);

	struct Shim* shim = calloc(1, sizeof(*shim));
	struct mCore* core = GBACoreCreate();
	if (!shim || !core || !core->init(core)) {
		abort();
	}
	shim->core = core;
	shim->gba = core->board;
	shim->sramAbsent = sramAbsent;
	mCoreInitConfig(core, NULL);
	core->opts.skipBios = true;
	core->setVideoBuffer(core, shim->pixels, GBA_VIDEO_HORIZONTAL_PIXELS);
	for (int channel = 0; channel < 2; ++channel) {
		blip_set_rates(core->getAudioChannel(core, channel), core->frequency(core), sampleRate);
	}

	struct VFile* file = VFileMemChunk(rom, size);
	if (!core->isROM(file)) {
		file->close(file);
		shim_close(shim);
		return NULL;
	}
	if (!core->loadROM(core, file)) {
		shim_close(shim);
		return NULL;
	}
	core->reset(core);
	// A busy loop must count as busy.
	shim->gba->idleOptimization = IDLE_LOOP_IGNORE;
	shim->gba->allowOpposingDirections = true;
	GBASavedataForceType(&shim->gba->memory.savedata, SAVEDATA_SRAM);
	installHooks(shim);
	return shim;
}

// Runs to the next vertical blank or, if `cycles` is not negative, for that long.
struct Activity shim_run(struct Shim* shim, uint32_t keys, bool draw, int32_t cycles, LogSink sink, void* context) {
	struct GBA* gba = shim->gba;
	running = shim;
	shim->sink = sink;
	shim->sinkContext = context;
	shim->activity = (struct Activity) { 0 };
	shim->sampleCount = 0;
	shim->core->setKeys(shim->core, keys);
	gba->video.frameskipCounter = !draw;

	uint32_t start = mTimingCurrentTime(&gba->timing);
	if (cycles < 0) {
		shim->core->runFrame(shim->core);
	} else {
		shim->timeIsUp = false;
		mTimingSchedule(&gba->timing, &shim->alarm, cycles);
		while (!shim->timeIsUp) {
			shim->core->runLoop(shim->core);
		}
	}
	shim->activity.cycles = (uint32_t) mTimingCurrentTime(&gba->timing) - start;
	shim->activity.halted |= gba->cpu->halted;
	shim->activity.listened |= gba->memory.io[REG_IE >> 1] & KEYPAD_INTERRUPT;
	running = NULL;
	return shim->activity;
}

const color_t* shim_pixels(const struct Shim* shim) {
	return shim->pixels;
}

// Drains up to `pairs` stereo samples. While nobody drains them, libmgba makes no more.
int shim_audio(struct Shim* shim, int16_t* out, int pairs) {
	int read = blip_read_samples(shim->core->getAudioChannel(shim->core, 0), out, pairs, true);
	return blip_read_samples(shim->core->getAudioChannel(shim->core, 1), out + 1, read, true);
}

// The memory that starts at a bus address, or NULL.
void* shim_memory(const struct Shim* shim, uint32_t address, size_t* size) {
	struct GBA* gba = shim->gba;
	switch (address) {
	case BASE_WORKING_RAM:
		*size = SIZE_WORKING_RAM;
		return gba->memory.wram;
	case BASE_WORKING_IRAM:
		*size = SIZE_WORKING_IRAM;
		return gba->memory.iwram;
	case BASE_IO:
		*size = sizeof(gba->memory.io);
		return gba->memory.io;
	case BASE_PALETTE_RAM:
		*size = SIZE_PALETTE_RAM;
		return gba->video.palette;
	case BASE_VRAM:
		*size = SIZE_VRAM;
		return gba->video.vram;
	case BASE_OAM:
		*size = SIZE_OAM;
		return gba->video.oam.raw;
	case BASE_CART_SRAM:
		*size = SIZE_CART_SRAM;
		return gba->memory.savedata.data;
	default:
		return NULL;
	}
}
