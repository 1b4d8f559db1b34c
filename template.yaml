AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Turnwise, a referee and opponent for board games. Run "mvn package" first; docs/operating.md has the rest.

Parameters:
  RequestsPerSecond:
    Type: Number
    Default: 200
    MinValue: 1
    Description: The steady rate past which the gateway answers 429, for each route.
  RequestBurst:
    Type: Number
    Default: 400
    MinValue: 1
    Description: How many requests may come at once above that rate.
  ConcurrentSearches:
    Type: Number
    Default: 0
    MinValue: 0
    Description: The most moves and searches that run at once, which caps the bill. 0 is no cap. Any other value must leave 100 of the account's concurrency quota unreserved.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
    Description: How long logs are kept.

Conditions:
  CapsSearches: !Not [!Equals [!Ref ConcurrentSearches, 0]]

Globals:
  Function:
    CodeUri: functions/target/turnwise-lambda.jar
    Runtime: java25
    Architectures: [arm64]
    MemorySize: 1024
    Timeout: 29
    AutoPublishAlias: live
    AutoPublishAliasAllProperties: true
    VersionDeletionPolicy: Delete
    SnapStart:
      ApplyOn: PublishedVersions
    LoggingConfig:
      LogGroup: !Ref Logs
    Environment:
      Variables:
        TABLE_NAME: !Ref Table
        SOCKET_URL: !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/v1
        # How much search one browser may draw at once. As a parameter, a change would publish no new version.
        SEARCH_BUDGET_SECONDS: "300"

Resources:
  # "turnwise serve" and the tests build their table from this block, so it has to stay literal.
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: ownerShelf, AttributeType: S}
        - {AttributeName: ownerPosition, AttributeType: S}
        - {AttributeName: firstShelf, AttributeType: S}
        - {AttributeName: firstPosition, AttributeType: S}
        - {AttributeName: secondShelf, AttributeType: S}
        - {AttributeName: secondPosition, AttributeType: S}
        - {AttributeName: dueShelf, AttributeType: S}
        - {AttributeName: duePosition, AttributeType: S}
        - {AttributeName: tagShelf, AttributeType: S}
        - {AttributeName: tagPosition, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
      GlobalSecondaryIndexes:
        - IndexName: owner
          KeySchema:
            - {AttributeName: ownerShelf, KeyType: HASH}
            - {AttributeName: ownerPosition, KeyType: RANGE}
          Projection: {ProjectionType: INCLUDE, NonKeyAttributes: [format, head]}
        - IndexName: first
          KeySchema:
            - {AttributeName: firstShelf, KeyType: HASH}
            - {AttributeName: firstPosition, KeyType: RANGE}
          Projection: {ProjectionType: INCLUDE, NonKeyAttributes: [format, head]}
        - IndexName: second
          KeySchema:
            - {AttributeName: secondShelf, KeyType: HASH}
            - {AttributeName: secondPosition, KeyType: RANGE}
          Projection: {ProjectionType: INCLUDE, NonKeyAttributes: [format, head]}
        - IndexName: due
          KeySchema:
            - {AttributeName: dueShelf, KeyType: HASH}
            - {AttributeName: duePosition, KeyType: RANGE}
          Projection: {ProjectionType: INCLUDE, NonKeyAttributes: [format]}
        - IndexName: tag
          KeySchema:
            - {AttributeName: tagShelf, KeyType: HASH}
            - {AttributeName: tagPosition, KeyType: RANGE}
          Projection: {ProjectionType: INCLUDE, NonKeyAttributes: [format, head]}
      StreamSpecification:
        StreamViewType: NEW_AND_OLD_IMAGES
      TimeToLiveSpecification: {AttributeName: discardAt, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  HttpApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst
      CorsConfiguration:
        AllowOrigins: ["*"]
        AllowMethods: [GET, POST, PUT, DELETE]
        AllowHeaders: [Authorization, Content-Type, Idempotency-Key, If-None-Match]
        ExposeHeaders: [ETag, Retry-After, Idempotent-Replayed, Location, Turnwise-Ignored]
        MaxAge: 7200

  # Every route that never searches, and whatever is no route at all.
  ApiFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: io.turnwise.lambda.HttpFunction
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub ${Table.Arn}/index/*
      Events:
        Default:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi}

  SearchFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: io.turnwise.lambda.HttpFunction
      MemorySize: 1769 # one whole vCPU
      ReservedConcurrentExecutions: !If [CapsSearches, !Ref ConcurrentSearches, !Ref AWS::NoValue]
      Environment:
        Variables:
          RUNS_BOTS: "true" # so that priming loads them
          JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=4
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
      Events:
        BotMove:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/games/{game}/bot-move"}
        Analysis:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/games/{game}/analysis"}
        Create:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches"}
        Move:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/moves"}
        Scoring:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/scoring"}
        Resume:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/scoring/resume"}
        Offer:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/offers"}
        Hint:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/hint"}
        Review:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/games/{game}/review"}
        MatchReview:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/review"}
        Rematch:
          Type: HttpApi
          Properties: {ApiId: !Ref HttpApi, Method: POST, Path: "/v1/matches/{match}/rematch"}

  # The role that SAM would make could read every stream in the account.
  StreamRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
      Policies:
        - PolicyName: stream
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub ${Table.Arn}/index/*
              - Effect: Allow
                Action: execute-api:ManageConnections
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/v1/*/@connections/*
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt WebhookQueue.Arn
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !GetAtt Table.StreamArn
              - Effect: Allow
                Action: dynamodb:ListStreams
                Resource: "*"
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt StreamFailures.Arn

  StreamFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: io.turnwise.lambda.StreamFunction
      Timeout: 60
      Environment:
        Variables:
          QUEUE_URL: !Ref WebhookQueue
      Role: !GetAtt StreamRole.Arn
      Events:
        Changes:
          Type: DynamoDB
          Properties:
            Stream: !GetAtt Table.StreamArn
            StartingPosition: TRIM_HORIZON
            BatchSize: 100
            ParallelizationFactor: 4
            FunctionResponseTypes: [ReportBatchItemFailures]
            BisectBatchOnFunctionError: true
            MaximumRetryAttempts: 100
            DestinationConfig:
              OnFailure: {Type: SQS, Destination: !GetAtt StreamFailures.Arn}
            FilterCriteria:
              Filters:
                - Pattern: '{"dynamodb": {"Keys": {"pk": {"S": [{"prefix": "match/"}, {"prefix": "challenge/"}, {"prefix": "erasure/"}, {"prefix": "failed/"}]}}}}'

  StreamFailures:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  WebhookQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 180
      SqsManagedSseEnabled: true
      RedrivePolicy: {deadLetterTargetArn: !GetAtt WebhookDeadLetters.Arn, maxReceiveCount: 8}

  WebhookDeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  # The role that SAM would make could read every queue in the account.
  WebhookRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - {Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}
      ManagedPolicyArns:
        - !Sub arn:${AWS::Partition}:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole
      Policies:
        - PolicyName: webhook
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:GetItem
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: dynamodb:PutItem
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["delivery/*", "health/*"]}
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !GetAtt Table.Arn
                Condition:
                  ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["health/*"]}
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ChangeMessageVisibility]
                Resource: !GetAtt WebhookQueue.Arn

  WebhookFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: io.turnwise.lambda.WebhookFunction
      MemorySize: 512
      Environment:
        Variables:
          QUEUE_URL: !Ref WebhookQueue
      Role: !GetAtt WebhookRole.Arn
      Events:
        Letters:
          Type: SQS
          Properties:
            Queue: !GetAtt WebhookQueue.Arn
            BatchSize: 1 # so that no message waits behind a slow receiver's
            FunctionResponseTypes: [ReportBatchItemFailures]
            ScalingConfig: {MaximumConcurrency: 100}

  SweepFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: io.turnwise.lambda.SweepFunction
      Timeout: 55
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub ${Table.Arn}/index/*
            # Once, to list the players that an earlier release stored.
            - Effect: Allow
              Action: dynamodb:Scan
              Resource: !GetAtt Table.Arn
      Events:
        EveryMinute:
          Type: ScheduleV2
          Properties:
            ScheduleExpression: rate(1 minute)
            OmitName: true # SAM's own name for it would clash between stacks

  SocketFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: io.turnwise.lambda.SocketFunction
      Policies:
        - Statement:
            - Effect: Allow
              Action: dynamodb:GetItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["watch/*"]}
            - Effect: Allow
              Action: execute-api:ManageConnections
              Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/v1/*/@connections/*

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-socket
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub
        - arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Alias}/invocations
        - Alias: !Ref SocketFunction.Alias

  SocketRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub integrations/${SocketIntegration}

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: SocketRoute
    Properties:
      ApiId: !Ref SocketApi
      StageName: v1
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestBurst

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref SocketFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  Alarms:
    Type: AWS::SNS::Topic

  ApiErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API is answering 5xx.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - {Name: ApiId, Value: !Ref HttpApi}
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FaultsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A request, a search, a change or the sweep is failing; the log says which.
      Namespace: Turnwise
      MetricName: Faults
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SweepErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sweep cannot run, so unwatched clocks do not end.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - {Name: FunctionName, Value: !Ref SweepFunction}
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SearchThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Moves are being refused at the cap on concurrent searches, or at the account's quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions:
        - {Name: FunctionName, Value: !Ref SearchFunction}
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  TableThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB is throttling writes, to the table or to an index.
      Namespace: AWS/DynamoDB
      MetricName: ThrottledRequests
      Dimensions:
        - {Name: TableName, Value: !Ref Table}
        - {Name: Operation, Value: PutItem}
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  StreamLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Ratings, webhooks and notices are more than a minute behind.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions:
        - {Name: FunctionName, Value: !Ref StreamFunction}
      Statistic: Maximum
      Period: 60
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanThreshold
      Threshold: 60000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ChangesSetAsideAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A change kept failing and was set aside; the log names its item and the cause.
      Namespace: Turnwise
      MetricName: ChangesSetAside
      Statistic: Sum
      Period: 60
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  StreamFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Changes were given up on; the queue holds their places in the stream.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - {Name: QueueName, Value: !GetAtt StreamFailures.QueueName}
      Statistic: Maximum
      Period: 60
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  WebhooksInFlightAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Webhooks that wait for another attempt fill half of the queue's 120,000 places; when they fill all, every site's webhooks stop.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesNotVisible
      Dimensions:
        - {Name: QueueName, Value: !GetAtt WebhookQueue.QueueName}
      Statistic: Maximum
      Period: 60
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 60000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  DeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Webhook deliveries were given up on.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - {Name: QueueName, Value: !GetAtt WebhookDeadLetters.QueueName}
      Statistic: Maximum
      Period: 60
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  ApiUrl:
    Description: The API, and the page to play on.
    Value: !Sub https://${HttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  TableName:
    Description: Make the first site key with "./turnwise site create NAME --table" and this name.
    Value: !Ref Table
  AlarmTopic:
    Description: Subscribe to this topic to hear of alarms.
    Value: !Ref Alarms
