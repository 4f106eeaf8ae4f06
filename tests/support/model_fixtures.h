#pragma once

#include "simulation/graph/builder.h"
#include "simulation/trace/model_library.h"

namespace fedprint::fixtures
{

inline Architecture builtIn(const std::string& model, InputShape input, std::int64_t classes)
{
    return *architectureOf({.model = model}, input, classes);
}

inline Architecture linearModel(std::int64_t features, std::int64_t classes)
{
    GraphBuilder net({features});
    return layOut(net.finish(net.linear("fc", net.input(), classes)), {1, 1, features});
}

} // namespace fedprint::fixtures
