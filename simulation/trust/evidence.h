#pragma once

#include "simulation/scenario/trust_taxonomy.h"

namespace fedprint
{

/// What a score rests on. The three parts sum to it.
struct Evidence {
    double measured = 0; ///< On a trained model or its run.
    double design = 0;   ///< It follows from the settings and the data's split, or is modelled from them.
    double declared = 0; ///< Only stated by the user.

    double& of(InputKind kind)
    {
        return kind == InputKind::Measured ? measured : kind == InputKind::Derived ? design : declared;
    }

    void add(const Evidence& other, double weight)
    {
        measured += weight * other.measured;
        design += weight * other.design;
        declared += weight * other.declared;
    }
};

/// Why there is no score. The first two could be made good; the others do not apply to the option.
enum class TrustGap { Untested, Unknown, NoClients, NoServer, NoClasses, NoWeight };

inline bool couldBeKnown(TrustGap gap)
{
    return gap <= TrustGap::Unknown;
}

} // namespace fedprint
