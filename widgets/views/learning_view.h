#pragma once

#include "widgets/views/chart_panel.h"

namespace fedprint
{

/// Learning curves, which grow while their runs train.
class LearningView : public ChartPanel
{
    Q_OBJECT

public:
    explicit LearningView(StudyDocument& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QComboBox* m_measure;
    QComboBox* m_against;
    QCheckBox* m_logarithmic;
    QCheckBox* m_selectedOnly;
};

} // namespace fedprint
