#include "simulation/trace/trainer.h"

#include "simulation/base/text.h"

#include <dlfcn.h>
#include <filesystem>
#include <stdexcept>

namespace fedprint
{
namespace
{

Trainer* loadTrainer()
{
    // The engine lies beside this library, in the build tree as when installed.
    Dl_info self{};
    dladdr(reinterpret_cast<void*>(&loadTrainer), &self);
    const auto path = std::filesystem::path(self.dli_fname).replace_filename("libfedprint_engine.so");
    // Never unloaded: LibTorch's threads and static objects do not survive that.
    void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = library ? dlsym(library, "fedprintTrainer") : nullptr;
    if (!entry)
        throw std::runtime_error(fill(Text::tr("The training engine could not be loaded: %1"), dlerror()));
    return reinterpret_cast<Trainer* (*)()>(entry)();
}

} // namespace

Trainer& trainer()
{
    static Trainer* const loaded = loadTrainer();
    return *loaded;
}

} // namespace fedprint
