#include "app/cli/study_options.h"
#include "models/papers/chong.h"
#include "models/study/study_file.h"
#include "simulation/base/text.h"

namespace fedprint
{

int reproduceChong(const QCommandLineParser& parser)
{
    Study study = loadStudy("example:chong");
    if (parser.isSet("no-cache"))
        study.traces.clear();
    else
        tell(Text::tr("These are the recorded runs of example:chong. --no-cache trains the head-only ones again, and "
                      "needs trashnet and imagenet-weights (see fedprint-cli datasets)."));
    tell(Text::tr("The paper names no optimiser. Assumed: Adam, at 0.001 for the head alone and at the paper's 5.5e-5 "
                  "for full fine-tuning. fedavg_all is the paper's formula, which counts absent clients at the old "
                  "weights."));
    // With nothing to train, the notes of 600 splits would only bury the lines above.
    const RunOptions options = runOptionsFrom(parser);
    const Completed completed = study.traces.empty() ? complete(study, options) : Completed{evaluate(study)};
    print(chongTable(completed.results));
    return completed.exitStatus;
}

} // namespace fedprint
