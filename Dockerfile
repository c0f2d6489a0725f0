# docker build -t caiwen .
# docker run --rm --user "$(id -u)" -v "$PWD/examples:/data" caiwen
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
COPY . /source
RUN python3 -m venv /opt/caiwen && /opt/caiwen/bin/pip install --quiet --no-cache-dir "/source[mysql,postgresql,trino]"

FROM ${BASE}
COPY --from=build /opt/caiwen /opt/caiwen
RUN useradd --uid 1000 caiwen && install -d -o caiwen /data
# Under /tmp, so that they can be written whichever --user is given.
ENV PATH=/opt/caiwen/bin:$PATH CAIWEN_CACHE=/tmp/caiwen/cache CAIWEN_HOME=/tmp/caiwen/home
USER 1000
WORKDIR /data
ENTRYPOINT ["caiwen"]
CMD ["run", "questions.json", "-o", "result.json"]
