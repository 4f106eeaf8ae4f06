#pragma once

#include "simulation/data/dataset.h"
#include "simulation/data/test_split.h"

namespace fedprint
{

/// A dataset's files, and which of their samples train and which test.
class OpenDataset
{
public:
    /// Records in `labels` how the files are read as it goes, and then the labels. Throws InputError.
    OpenDataset(const std::filesystem::path& path, FileSet files, const TrainingSpec& spec, DatasetLabels& labels);
    OpenDataset(const OpenDataset&) = delete;
    OpenDataset& operator=(const OpenDataset&) = delete;

    const std::string& name() const { return m_files.name(); }
    const Contents& contents() const { return m_contents; }
    const TestSplit& samples() const { return m_samples; }

    /// Sets the labels, targets and owners to those of these samples.
    void describe(const TestSplit& chosen, DatasetLabels& labels) const;

private:
    Contents readContents(const std::filesystem::path& path, const TrainingSpec& spec, FileReading& reading);
    void checkLabels(const TrainingSpec& spec) const;

    FileSet m_files;
    Contents m_contents;
    TestSplit m_samples;
};

} // namespace fedprint
