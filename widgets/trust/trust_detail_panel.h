#pragma once

#include "simulation/trust/comparison.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;

namespace fedprint
{

class StudyDocument;

/// Explains one pillar, notion or metric, and edits its weight and bounds. An edit goes to every scenario, since
/// scores compare only under the same weights.
class TrustDetailPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TrustDetailPanel(StudyDocument& document, QWidget* parent = nullptr);

    /// Without a node it explains the score as a whole. There is at least one proposal.
    void explain(const TrustNode* node, const std::vector<Proposal>& proposals);

private:
    QWidget* buildControls();
    void showTexts(const std::vector<Proposal>& proposals);
    void showControls(const Proposal& proposal);
    void editEvery(const QString& text, const std::function<void(TrustConfig&)>& change, const QString& mergeKey = {});
    void editShare(double share);
    void editBounds();
    void choosePreset(int preset);

    StudyDocument& m_document;
    const TrustNode* m_node = nullptr;
    QLabel* m_heading;
    QLabel* m_reading;
    QLabel* m_advice;
    QLabel* m_error;
    QComboBox* m_preset;
    QPushButton* m_reset;
    QSlider* m_slider;
    QDoubleSpinBox* m_share;
    QLineEdit* m_lower;
    QLineEdit* m_upper;
};

} // namespace fedprint
