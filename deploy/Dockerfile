# From the top of the checkout: docker build -f deploy/Dockerfile -t wordguess .
FROM python:3.13-slim AS build
WORKDIR /source
COPY requirements.txt ./
RUN python -m venv /opt/wordguess \
    && /opt/wordguess/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY migrations migrations
COPY bot bot
RUN /opt/wordguess/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin wordguess \
    && install --directory --owner wordguess --mode 700 /data
COPY --from=build /opt/wordguess /opt/wordguess
COPY deploy/container.toml /etc/wordguess/config.toml
ENV PATH="/opt/wordguess/bin:$PATH" WORDGUESS_CONFIG=/etc/wordguess/config.toml
USER 10001
VOLUME /data
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/health', timeout=5)"]
ENTRYPOINT ["wordguess"]
CMD ["run"]
