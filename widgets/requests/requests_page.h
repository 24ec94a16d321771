#pragma once

#include "models/editing/background_job.h"
#include "models/requests/request.h"
#include "widgets/common/page.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace skillwright {

class FigureView;
class RequestView;

/// The queue of players' requests.
class RequestsPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "team.md#requests")
public:
    RequestsPage(Project &project, const RecordKey &key);

    /// Asks what a player wants, and for which character; at first the one of that id.
    void enterRequest(const std::string &id = {});

protected:
    void showEvent(QShowEvent *event) override;

private:
    void fetch();
    void showList();

    std::vector<PlayersRequest> m_all;
    std::vector<int> m_listed; ///< their numbers
    std::optional<int> m_chosen;
    BackgroundJob m_job;
    QLineEdit *m_filter;
    QComboBox *m_status;
    FigureView *m_list;
    QLabel *m_count;
    RequestView *m_view;
};

} // namespace skillwright
