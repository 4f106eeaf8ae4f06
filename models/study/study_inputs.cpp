#include "models/study/study_inputs.h"

#include "simulation/data/cache/content_hashes.h"

#include <QFileInfo>

#include <filesystem>
#include <set>

namespace fedprint
{

FileHashes currentFileHashes(const Study& study, const std::stop_token& stop)
{
    FileHashes current;
    std::set<std::vector<NamedFile>> seen;
    for (const auto& trace : study.traces) {
        const TrainingSpec& spec = trace->request.spec;
        if (!trace->contentHashes.empty() && seen.insert(namedFiles(spec)).second)
            current.merge(fileHashesOf({.request = trace->request,
                                        .contentHashes = contentHashesOf(withFilesLocated(spec, study.folder), stop)}));
    }
    return current;
}

QString folderOf(const QString& path)
{
    std::error_code error;
    const auto file = std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return QString::fromStdString(file.parent_path().string());
}

bool needsItsFolder(const Study& study, const QString& other)
{
    const auto onlyInItsFolder = [&study, elsewhere = other.toStdString()](const NamedFile& file) {
        return file.isIn(study.folder) && !file.isIn(elsewhere);
    };
    return std::ranges::any_of(study.scenarios, [&](const Scenario& scenario) {
        return std::ranges::any_of(namedFiles(scenario), onlyInItsFolder);
    });
}

} // namespace fedprint
