#pragma once

#include "models/services/grid_service.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace fedprint
{

class StudyDocument;
struct StoredToken;

/// Fetches a grid's intensity when the user presses Fetch, and never before.
class LiveIntensityDialog : public QDialog
{
    Q_OBJECT

public:
    LiveIntensityDialog(StudyDocument& document, QWidget* parent);

    void accept() override;

private:
    void createForm();
    void suggestZone();
    void questionChanged();
    void showToken(const StoredToken& stored);
    void fetch();
    void showAnswer(const GridAnswer& answer, const QString& typedToken);
    GridService service() const;

    StudyDocument& m_document;
    QFormLayout* m_form;
    QComboBox* m_site;
    QComboBox* m_service;
    QComboBox* m_period;
    QLineEdit* m_zone;
    QLineEdit* m_token;
    QLabel* m_tokenNote;
    QLabel* m_result;
    QPushButton* m_forget;
    QPushButton* m_fetch = nullptr;
    QPushButton* m_use = nullptr;
    QObject* m_request = nullptr;
    QString m_storedToken;
    std::optional<LiveIntensity> m_intensity;
};

} // namespace fedprint
