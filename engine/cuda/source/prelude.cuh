// Go's types and built-ins for the generated kernels. Each gives the bits that Go
// gives on x86-64, if multiplications and additions are not fused.

#define FUNCTION static __device__ inline

// The test double of the driver has its own of these.
#ifndef ELEMENT
#define ELEMENT(data, size, index) data[index]
#define OFFSET(type, field) __INTADDR__(&((type*)0)->field)
#endif

template <class T> struct Slice {
	T* data;
	long long size, room;
	__device__ T& operator[](int index) const { return ELEMENT(data, size, index); }
};

template <class T, int N> struct Array {
	T items[N];
	__device__ T& operator[](int index) { return items[index]; }
};

template <class T> FUNCTION int length(Slice<T> s) { return (int)s.size; }

template <class T> FUNCTION T least(T a, T b) { return a < b ? a : b; }
template <class T> FUNCTION T greatest(T a, T b) { return a > b ? a : b; }
template <class T, class... More> FUNCTION T least(T a, T b, T c, More... more) { return least(least(a, b), c, more...); }
template <class T, class... More> FUNCTION T greatest(T a, T b, T c, More... more) { return greatest(greatest(a, b), c, more...); }

// Go's integers wrap round, where C's signed ones are undefined.
FUNCTION int times(int a, int b) { return (int)((unsigned)a * (unsigned)b); }
FUNCTION int shifted(int a, int by) { return (int)((unsigned)a << by); }

FUNCTION int to_int(int n) { return n; }
FUNCTION int to_int(float x) { return fabsf(x) < 2147483648.f ? (int)x : -2147483647 - 1; }
FUNCTION float to_float(int n) { return (float)n; }
FUNCTION float to_float(float x) { return x; }

FUNCTION float Sqrt(float x) { return sqrtf(x); }
FUNCTION float Floor(float x) { return floorf(x); }
FUNCTION int Bits(float x) { return __float_as_int(x); }
FUNCTION float FromBits(int bits) { return __int_as_float(bits); }
FUNCTION int AtomicAdd(int* counter, int delta) { return atomicAdd(counter, delta); }

// Launch is a kernel's one parameter: some rows, and the struct that Go filled in.
template <class K> struct Launch {
	int from, to;
	K kernel;
};

// Threads never write their arguments, so those stay in constant memory.
#define ENTRY(name, K) \
	extern "C" __global__ void name(const __grid_constant__ Launch<K> launch) { \
		int thread = blockIdx.x * blockDim.x + threadIdx.x, row = launch.from + thread / 8; \
		if (row < launch.to) K##_Thread(const_cast<K*>(&launch.kernel), row, thread % 8); \
	}
