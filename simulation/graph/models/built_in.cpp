#include "simulation/graph/models/built_in.h"

#include "simulation/base/text.h"

#include <algorithm>

namespace fedprint
{

std::string labelOf(ModelTask task)
{
    switch (task) {
    case ModelTask::ImageClassification:
        return Text::tr("Image classification");
    case ModelTask::Segmentation:
        return Text::tr("3D segmentation");
    case ModelTask::TextClassification:
        return Text::tr("Text classification");
    case ModelTask::TextGeneration:
        return Text::tr("Text generation");
    case ModelTask::SpeechRecognition:
        return Text::tr("Speech recognition");
    case ModelTask::Other:
        break;
    }
    return Text::tr("Other tasks");
}

const std::vector<ModelDefinition>& builtInModels()
{
#define FEDPRINT_LIST_MODEL(name) name##Model(),
    static const std::vector<ModelDefinition> models{FEDPRINT_MODELS(FEDPRINT_LIST_MODEL)};
#undef FEDPRINT_LIST_MODEL
    return models;
}

const ModelDefinition* findBuiltInModel(std::string_view id)
{
    const auto found = std::ranges::find(builtInModels(), id, &ModelDefinition::id);
    return found == builtInModels().end() ? nullptr : &*found;
}

} // namespace fedprint
