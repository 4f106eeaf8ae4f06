#include "simulation/trace/trainer.h"

#include "simulation/base/platform.h"
#include "simulation/base/text.h"

#include <stdexcept>

namespace fedprint
{
namespace
{

Trainer* loadTrainer()
{
    try {
        void* entry = platform::libraryFunction(platform::ownLibrary("fedprint_engine"), "fedprintTrainer");
        if (!entry)
            throw std::runtime_error("fedprintTrainer");
        return reinterpret_cast<Trainer* (*)()>(entry)();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fill(Text::tr("The training engine could not be loaded: %1"), error.what()));
    }
}

} // namespace

Trainer& trainer()
{
    static Trainer* const loaded = loadTrainer();
    return *loaded;
}

} // namespace fedprint
