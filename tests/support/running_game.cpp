#include "tests/support/running_game.h"

#include "models/strings.h"
#include <nlohmann/json.hpp>

namespace skillwright::testing {

RunningGame::RunningGame()
{
    start();
    m_token = run("make('First'); print(token_for('Dev', 'Developer'))");
}

void RunningGame::start()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!environment.contains("SKILLWRIGHT_TEST_PYTHON"))
        environment.insert("PYTHONPATH", BUILT_PACKAGE);
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(environment.value("SKILLWRIGHT_TEST_PYTHON", GAME_PYTHON),
                    {"-B", GAME_SCRIPT, m_folder.path(), m_port});
    m_port = nextAnswer();
}

void RunningGame::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString RunningGame::nextAnswer()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(-1))
            throw Error("The game has stopped");
    }
    const Json answer = Json::parse(m_process.readLine().toStdString());
    if (answer.contains("error"))
        throw Error(answer["error"].get<std::string>());
    return qs(answer["printed"].get<std::string>());
}

QString RunningGame::run(const QString &code)
{
    m_process.write(QByteArray::fromStdString(Json(code.toStdString()).dump() + '\n'));
    return nextAnswer();
}

} // namespace skillwright::testing
