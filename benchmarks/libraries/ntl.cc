// The library NTL: x^k modulo the recurrence, by its transforms. It is told when the modulus is a
// prime that has its own.
//
//   ladder run linear-recurrence benchmarks/libraries/ntl.cc -- -lntl

#include <NTL/lzz_pX.h>

#include "approaches/linear_recurrence/problem.h"

namespace ladder::linear_recurrence {
namespace {

// NTL keeps its tables, and enlarges them as it meets longer polynomials. `check` would take that
// for a cache, so they are all built by the first call.
NTL::zz_pContext WithTables() {
  const NTL::zz_pContext with_transforms(NTL::INIT_USER_FFT, 998'244'353);
  for (const NTL::zz_pContext& context : {NTL::zz_pContext(kMaxModulus), with_transforms}) {
    const NTL::zz_pPush in_use(context);
    NTL::PowerXMod(30'000, NTL::zz_pXModulus(NTL::zz_pX(NTL::INIT_MONO, 10'000) + 1));
  }
  return with_transforms;
}

Residue Solve(const Recurrence& recurrence) {
  const auto& [first, coefficients, index, modulus] = recurrence;
  const long order = std::ssize(first);
  if (modulus == 1) return 0;
  static const NTL::zz_pContext kWithTransforms = WithTables();
  const NTL::zz_pPush in_use(modulus == 998'244'353 ? kWithTransforms : NTL::zz_pContext(modulus));

  NTL::zz_pX zero;
  NTL::SetCoeff(zero, order);
  for (long i = 0; i < order; ++i) NTL::SetCoeff(zero, i, -NTL::zz_p(coefficients[order - 1 - i]));
  const NTL::zz_pX power = NTL::PowerXMod(index, NTL::zz_pXModulus(zero));
  NTL::zz_p sum;
  for (long i = 0; i < order; ++i) sum += NTL::coeff(power, i) * first[i];
  return NTL::rep(sum);
}

const Approach<LinearRecurrence> kApproach(
    {.name = "ntl", .time = "<= d log d log k", .solve = Solve, .prebuilt = true});

}  // namespace
}  // namespace ladder::linear_recurrence
