// Go takes its random numbers from bcryptprimitives.dll, which Windows has and
// Wine 8 lacks. Only the checks use this stand-in.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
	return RtlGenRandom(data, (ULONG)size);
}
