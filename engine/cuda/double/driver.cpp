// A test double of NVIDIA's driver, which runs the generated CUDA C on the processor.
// It is stricter than a card: threads run in shuffled order on several cores, new
// memory is rubbish, and every address, subscript and context is checked.
//
// CUDA_DOUBLE_FAULT makes it go wrong:
//   no-card, old-driver, old-card, little-memory   at the start
//   full=N                                         N megabytes can be allocated
//   fail=N, crash=N                                at launch N
//   plain-add                                      atomicAdd is not atomic
#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <map>
#include <numeric>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include <cuda.h>
#include <unistd.h>

namespace {

const std::string chosenFault = getenv("CUDA_DOUBLE_FAULT") ? getenv("CUDA_DOUBLE_FAULT") : "";
const bool plainAdd = chosenFault == "plain-add";

long faultAt(const std::string& name) { return chosenFault.starts_with(name + "=") ? std::stol(chosenFault.substr(name.size() + 1)) : -1; }

// An address on the card has a bit that makes it useless to the processor.
constexpr CUdeviceptr onCard = 1ULL << 60;

struct IllegalAddress {};

template <class T> T& element(T* data, long long size, int index) {
	if (!(CUdeviceptr(data) & onCard) || index < 0 || index >= size) throw IllegalAddress{};
	return reinterpret_cast<T*>(CUdeviceptr(data) ^ onCard)[index];
}

int atomicAdd(int* counter, int delta) {
	std::atomic_ref shared(*counter);
	if (!plainAdd) return shared.fetch_add(delta, std::memory_order_relaxed);
	int before = shared;
	if (before % 8 == 0) std::this_thread::yield();
	shared = before + delta;
	return before;
}

struct Index { int x; };
[[gnu::tls_model("initial-exec")]] thread_local Index blockIdx, blockDim, threadIdx;

}

#define __device__
#define __global__
#define __grid_constant__
#define __float_as_int(x) __builtin_bit_cast(int, x)
#define __int_as_float(n) __builtin_bit_cast(float, n)
#define ELEMENT element
#define OFFSET offsetof
#include "../source/kernels.cu"

namespace {

using Kernel = void (*)(const void* parameter);
#define NAMED(name, K) {#name, [](const void* parameter) { name(*static_cast<const Launch<K>*>(parameter)); }},
const std::map<std::string, Kernel> kernels = {KERNELS(NAMED)};

int theContext;
thread_local CUcontext current;
std::atomic<CUresult> sticky = CUDA_SUCCESS;
std::map<CUdeviceptr, size_t> allocations;
size_t allocated;
long launches;

CUresult state() { return current == CUcontext(&theContext) ? sticky.load() : CUDA_ERROR_INVALID_CONTEXT; }

// within does some work on a range, if that is all in one allocation.
template <class Work> CUresult within(CUdeviceptr address, size_t size, Work work) {
	if (state() != CUDA_SUCCESS) return state();
	auto next = allocations.upper_bound(address);
	if (next == allocations.begin() || address + size > std::prev(next)->first + std::prev(next)->second) return CUDA_ERROR_INVALID_VALUE;
	work(reinterpret_cast<void*>(address ^ onCard));
	return CUDA_SUCCESS;
}

void run(Kernel kernel, const void* parameter, int blocks, int block) {
	std::mt19937 dice(launches);
	std::vector<int> order(blocks * block);
	std::iota(order.begin(), order.end(), 0);
	std::shuffle(order.begin(), order.end(), dice);
	std::vector<std::jthread> others;
	const size_t cores = order.size() < 512 ? 1 : 3;
	auto share = [&, cores](size_t core) {
		try {
			for (size_t i = core; i < order.size(); i += cores) {
				blockDim.x = block, blockIdx.x = order[i] / block, threadIdx.x = order[i] % block;
				kernel(parameter);
			}
		} catch (IllegalAddress) {
			sticky = CUDA_ERROR_ILLEGAL_ADDRESS;
		}
	};
	for (size_t core = 1; core < cores; core++) others.emplace_back(share, core);
	share(0);
}

template <class T, class V> CUresult give(T* to, V value) {
	*to = T(value);
	return CUDA_SUCCESS;
}

}

CUresult cuInit(unsigned) { return chosenFault == "no-card" ? CUDA_ERROR_NO_DEVICE : CUDA_SUCCESS; }
CUresult cuDriverGetVersion(int* version) { return give(version, chosenFault == "old-driver" ? 11040 : 12090); }
CUresult cuDeviceGet(CUdevice* device, int ordinal) { return give(device, ordinal); }
CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice) { return give(context, &theContext); }
CUresult cuCtxSetCurrent(CUcontext context) { return give(&current, context); }
CUresult cuCtxSynchronize() { return state(); }

CUresult cuDeviceGetName(char* name, int size, CUdevice) {
	snprintf(name, size, "test double");
	return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice) {
	return give(value, attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR && chosenFault != "old-card" ? 8 : 6);
}

CUresult cuMemGetInfo(size_t* available, size_t* total) {
	*available = *total = chosenFault == "little-memory" ? 200UL << 20 : 12UL << 30;
	return state();
}

CUresult cuMemAlloc(CUdeviceptr* address, size_t size) {
	if (state() != CUDA_SUCCESS) return state();
	if (size == 0) return CUDA_ERROR_INVALID_VALUE;
	if (faultAt("full") >= 0 && allocated + size > size_t(faultAt("full")) << 20) return CUDA_ERROR_OUT_OF_MEMORY;
	*address = CUdeviceptr(memset(malloc(size), 0x7b, size)) | onCard;
	allocated += allocations[*address] = size;
	return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr address) {
	if (!allocations.contains(address)) return CUDA_ERROR_INVALID_VALUE;
	return within(address, 0, [&](void* data) {
		allocated -= allocations.extract(address).mapped();
		free(data);
	});
}

CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t size) { return within(to, size, [&](void* data) { memcpy(data, from, size); }); }
CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t size) { return within(from, size, [&](void* data) { memcpy(to, data, size); }); }
CUresult cuMemsetD8(CUdeviceptr to, unsigned char value, size_t size) { return within(to, size, [&](void* data) { memset(data, value, size); }); }

CUresult cuModuleLoadData(CUmodule* module, const void* image) {
	if (state() != CUDA_SUCCESS) return state();
	return memcmp(image, "\177ELF", 4) == 0 ? give(module, &theContext) : CUDA_ERROR_INVALID_IMAGE;
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule, const char* name) {
	return kernels.contains(name) ? give(function, kernels.at(name)) : CUDA_ERROR_NOT_FOUND;
}

// As on a card, a kernel's fault shows at a later call.
CUresult cuLaunchKernel(CUfunction function, unsigned blocks, unsigned gridY, unsigned gridZ, unsigned block, unsigned blockY, unsigned blockZ,
                        unsigned, CUstream, void** parameters, void**) {
	if (state() != CUDA_SUCCESS) return state();
	if (!function || blocks == 0 || block == 0 || block > 1024 || gridY * gridZ * blockY * blockZ != 1) return CUDA_ERROR_INVALID_VALUE;
	if (++launches == faultAt("crash")) kill(getpid(), SIGKILL);
	if (launches == faultAt("fail")) {
		sticky = CUDA_ERROR_LAUNCH_FAILED;
	} else {
		run(Kernel(function), parameters[0], blocks, block);
	}
	return CUDA_SUCCESS;
}
